// SDL3, or else SDL2 under SDL3's names.
#ifdef SOFTBLIT_SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <cstring>
#include <memory>

#include "peers.hpp"

namespace softblit::bench {
namespace {

#ifdef SOFTBLIT_SDL3
constexpr bool has_premultiplied = true;
constexpr int micro_version = SDL_MICRO_VERSION;
#else
constexpr bool has_premultiplied = false;
constexpr int micro_version = SDL_PATCHLEVEL;
constexpr SDL_BlendMode SDL_BLENDMODE_BLEND_PREMULTIPLIED = SDL_BLENDMODE_INVALID;
constexpr SDL_BlendMode SDL_BLENDMODE_ADD_PREMULTIPLIED = SDL_BLENDMODE_INVALID;
constexpr auto SDL_DestroySurface = SDL_FreeSurface;
constexpr auto SDL_SetSurfaceColorKey = SDL_SetColorKey;

SDL_Surface* SDL_CreateSurfaceFrom(int w, int h, Uint32 format, void* pixels, int pitch) {
  return SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, 0, pitch, format);
}
SDL_Palette* SDL_CreateSurfacePalette(SDL_Surface* surface) {
  return surface->format->palette;
}
#endif

using Handle = std::shared_ptr<SDL_Surface>;

Handle wrap(Surface& surface) {
  const Format format = surface.format();
  const auto sdl_format = format == Format::bgrx32   ? SDL_PIXELFORMAT_XRGB8888
                          : format == Format::rgb565 ? SDL_PIXELFORMAT_RGB565
                          : format == Format::index8 ? SDL_PIXELFORMAT_INDEX8
                                                     : SDL_PIXELFORMAT_ARGB8888;
  Handle handle(SDL_CreateSurfaceFrom(surface.width(), surface.height(), sdl_format, surface.data(),
                                      static_cast<int>(surface.stride())),
                SDL_DestroySurface);
  if (format == Format::index8) {
    std::vector<SDL_Color> colors;
    for (const Color color : surface.palette()) {
      colors.push_back({color.r, color.g, color.b, color.a});
    }
    SDL_SetPaletteColors(SDL_CreateSurfacePalette(handle.get()), colors.data(), 0,
                         static_cast<int>(colors.size()));
  }
  return handle;
}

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
  const bool blends = options.blend != Blend::copy && !options.key;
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
  const Handle dst = wrap(scene.canvas);
  const std::shared_ptr<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(dst.get()),
                                               [dst](SDL_Renderer* r) { SDL_DestroyRenderer(r); });
  SDL_SetRenderDrawBlendMode(renderer.get(), SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer.get(), color.r, color.g, color.b, color.a);
  return [=](Point at) {
#ifdef SOFTBLIT_SDL3
    const SDL_FRect area = {float(at.x), float(at.y), float(size.w), float(size.h)};
    SDL_RenderFillRect(renderer.get(), &area);
    SDL_FlushRenderer(renderer.get());
#else
    const SDL_Rect area = {at.x, at.y, size.w, size.h};
    SDL_RenderFillRect(renderer.get(), &area);
    SDL_RenderFlush(renderer.get());
#endif
  };
}

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const auto add = [&](const char* name, Way way) {
    contenders.push_back(
        {name, Side::peer, [=](Scene& scene) { return prepare_loop(scene, loop, way); }});
  };
  if (loop.is_fill()) {
    contenders.push_back({"SDL", Side::peer, [=](Scene& scene) {
                            return prepare_fill(scene, loop.options.tint, size);
                          }});
  } else if (!loop.is_mask()) {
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
