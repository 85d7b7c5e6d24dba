#include "effect.hpp"
#include "sdl.hpp"

namespace softblit::bench {
namespace {

using namespace sdl;

Draw prepare_grade(Scene& scene, const Effect& effect) {
  const bool multiplies = effect.kind == Effect::Kind::multiply;
  const auto renderer = renderer_for(scene.canvas, multiplies ? Effect::dusk : Effect::glow);
  SDL_SetRenderDrawBlendMode(renderer.get(), multiplies ? SDL_BLENDMODE_MOD : SDL_BLENDMODE_BLEND);
  return [=](Point at) {
    const RenderRect area = render_rect(effect.area(at));
    SDL_RenderFillRect(renderer.get(), &area);
    SDL_FlushRenderer(renderer.get());
  };
}

/// It gets a copy of the picture that already has the other colours.
Draw prepare_recoloured(Scene& scene, const Effect& effect, bool rle) {
  const IndexMap remap = Effect::remap();
  std::vector<Color> remapped(256);
  for (std::size_t i = 0; i < remapped.size(); ++i) {
    remapped[i] = scene.art.palette()[remap[static_cast<std::uint8_t>(i)]];
  }
  const auto art = std::make_shared<Surface>(scene.art);
  art->set_palette(effect.kind == Effect::Kind::palette_swap ? Effect::table() : Palette(remapped));
  const Handle source = wrap(*art);
  SDL_SetSurfaceColorKey(source.get(), true, 0);
  SDL_SetSurfaceRLE(source.get(), rle);
  return [art, source, dst = wrap(scene.canvas)](Point at) {
    SDL_Rect to = {at.x, at.y, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, dst.get(), &to);
  };
}

}  // namespace

template <>
void add_sdl(std::vector<Contender>& contenders, const Effect& effect) {
  if (effect.kind == Effect::Kind::multiply || effect.kind == Effect::Kind::fade) {
    contenders.push_back(
        {"SDL", Side::peer, [=](Scene& scene) { return prepare_grade(scene, effect); }});
  } else if (effect.is_indexed()) {
    for (const bool rle : {false, true}) {
      contenders.push_back({rle ? "SDL_RLE" : "SDL", Side::peer,
                            [=](Scene& scene) { return prepare_recoloured(scene, effect, rle); }});
    }
  }
}

}  // namespace softblit::bench
