#include "sdl.hpp"

#include <cstring>
#include <memory>

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace sdl;

/// SDL's ways differ a great deal in speed, so each is timed.
struct Way {
  bool premultiplied;
  bool rle;
};

Draw prepare_loop(Scene& scene, const Loop& loop, Way way) {
  const BlitOptions& options = loop.options;
  const bool convert_art = loop.source == Format::bgra32_premul && !way.premultiplied;
  const auto art =
      std::make_shared<Surface>(convert_art ? convert(scene.art, Format::bgra32) : scene.art);
  const Handle source = wrap(*art);

  const bool add = options.blend == Blend::add;
  const bool translucent = options.opacity != 255 || (has_alpha(loop.source) && !options.key);
  const bool blends = add || (options.blend == Blend::over && translucent);
  SDL_SetSurfaceBlendMode(source.get(), !blends ? SDL_BLENDMODE_NONE
                                        : way.premultiplied
                                            ? (add ? SDL_BLENDMODE_ADD_PREMULTIPLIED
                                                   : SDL_BLENDMODE_BLEND_PREMULTIPLIED)
                                            : (add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND));
  SDL_SetSurfaceAlphaMod(source.get(), options.opacity);
  SDL_SetSurfaceColorMod(source.get(), options.tint.r, options.tint.g, options.tint.b);
  if (options.key) {
    // The corner is keyed. SDL wants its very bits, the x byte too.
    Uint32 key = 0;
    std::memcpy(&key, art->data(), bytes_per_pixel(art->format()));
    SDL_SetSurfaceColorKey(source.get(), true, key);
  }
  SDL_SetSurfaceRLE(source.get(), way.rle);
  return [art, source, dst = wrap(scene.canvas)](Point at) {
    SDL_Rect to = {at.x, at.y, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, dst.get(), &to);
  };
}

Draw prepare_fill(Scene& scene, Color color, Size size) {
  return [size, renderer = renderer_for(scene.canvas, color)](Point at) {
    const RenderRect area = render_rect({at.x, at.y, size.w, size.h});
    SDL_RenderFillRect(renderer.get(), &area);
    SDL_FlushRenderer(renderer.get());
  };
}

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const auto add = [&](const char* name, Way way) {
    contenders.push_back(
        {name, Side::peer, [=](Scene& scene) { return prepare_loop(scene, loop, way); }});
  };
  const Blend blend = loop.options.blend;
  if (!formats.contains(loop.source) || !formats.contains(loop.dst) || loop.options.dither ||
      (blend != Blend::over && (loop.is_fill() || (blend != Blend::copy && blend != Blend::add)))) {
    return;
  }
  if (loop.is_fill()) {
    contenders.push_back({"SDL", Side::peer, [=](Scene& scene) {
                            return prepare_fill(scene, loop.options.tint, size);
                          }});
  } else {
    add("SDL", {.premultiplied = false, .rle = false});
    if (loop.options.blend == Blend::over && !loop.is_tinted()) {
      add("SDL_RLE", {.premultiplied = false, .rle = true});
    }
    if (has_premultiplied && loop.source == Format::bgra32_premul) {
      add("SDL_premultiplied", {.premultiplied = true, .rle = false});
    }
  }
}

}  // namespace

Peer sdl_peer() {
  return {"SDL " + std::to_string(SDL_MAJOR_VERSION) + "." + std::to_string(SDL_MINOR_VERSION) +
              "." + std::to_string(micro_version),
          add_loop};
}

}  // namespace softblit::bench
