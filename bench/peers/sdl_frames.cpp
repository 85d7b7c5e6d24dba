#include "frame_scene.hpp"
#include "sdl.hpp"

namespace softblit::bench {
namespace {

using namespace sdl;

Draw prepare_sdl_frames(Scene& scene, const SharedScene& frames, bool rle) {
  const auto straight = std::make_shared<std::vector<Surface>>();
  std::vector<Handle> pictures;
  for (const Surface& picture : frames->pictures) {
    pictures.push_back(wrap(straight->emplace_back(convert(picture, Format::bgra32))));
    SDL_SetSurfaceBlendMode(pictures.back().get(), SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceRLE(pictures.back().get(), rle);
  }
  const auto draw = [straight, dst = wrap(scene.canvas)](Point at, const Handle& source) {
    SDL_Rect to = {at.x, at.y, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, dst.get(), &to);
  };
  return frame_after_frame([=, background = wrap(scene.art)](int frame) {
    draw({0, 0}, background);
    frames->for_each_item(frame,
                          [&](Point at, std::size_t picture) { draw(at, pictures[picture]); });
  });
}

}  // namespace

template <>
void add_sdl(std::vector<Contender>& contenders, const SharedScene& frames) {
  for (const bool rle : {false, true}) {
    contenders.push_back({rle ? "SDL_RLE" : "SDL", Side::peer,
                          [=](Scene& scene) { return prepare_sdl_frames(scene, frames, rle); }});
  }
}

}  // namespace softblit::bench
