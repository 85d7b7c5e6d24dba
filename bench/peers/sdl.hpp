// Our types as SDL's. It is SDL3, or else SDL2 under SDL3's names.
#pragma once

#ifdef SOFTBLIT_SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <map>
#include <memory>
#include <vector>

#include <softblit/core.hpp>

namespace softblit::bench::sdl {

#ifdef SOFTBLIT_SDL3
inline constexpr bool has_premultiplied = true;
inline constexpr int micro_version = SDL_MICRO_VERSION;
using RenderRect = SDL_FRect;
#else
inline constexpr bool has_premultiplied = false;
inline constexpr int micro_version = SDL_PATCHLEVEL;
inline constexpr SDL_BlendMode SDL_BLENDMODE_BLEND_PREMULTIPLIED = SDL_BLENDMODE_INVALID;
inline constexpr SDL_BlendMode SDL_BLENDMODE_ADD_PREMULTIPLIED = SDL_BLENDMODE_INVALID;
inline constexpr auto SDL_DestroySurface = SDL_FreeSurface;
inline constexpr auto SDL_SetSurfaceColorKey = SDL_SetColorKey;
inline constexpr auto SDL_FillSurfaceRects = SDL_FillRects;
inline constexpr auto SDL_FlushRenderer = SDL_RenderFlush;
inline constexpr auto SDL_RenderLine = SDL_RenderDrawLine;

inline SDL_Surface* SDL_CreateSurfaceFrom(int w, int h, Uint32 format, void* pixels, int pitch) {
  return SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, 0, pitch, format);
}
inline SDL_Palette* SDL_CreateSurfacePalette(SDL_Surface* surface) {
  return surface->format->palette;
}
using RenderRect = SDL_Rect;
#endif

using Handle = std::shared_ptr<SDL_Surface>;

inline const std::map<Format, decltype(SDL_PIXELFORMAT_RGB565)> formats = {
    {Format::bgra32, SDL_PIXELFORMAT_ARGB8888}, {Format::bgra32_premul, SDL_PIXELFORMAT_ARGB8888},
    {Format::bgrx32, SDL_PIXELFORMAT_XRGB8888}, {Format::rgba32, SDL_PIXELFORMAT_ABGR8888},
    {Format::bgr24, SDL_PIXELFORMAT_BGR24},     {Format::rgb24, SDL_PIXELFORMAT_RGB24},
    {Format::rgb565, SDL_PIXELFORMAT_RGB565},   {Format::index8, SDL_PIXELFORMAT_INDEX8},
};

inline Handle wrap(Surface& surface) {
  const Format format = surface.format();
  const auto sdl_format = formats.at(format);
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

/// A software renderer that draws on `canvas` in that colour.
inline std::shared_ptr<SDL_Renderer> renderer_for(Surface& canvas, Color color) {
  const Handle dst = wrap(canvas);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(dst.get());
  SDL_SetRenderDrawBlendMode(renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
  return {renderer, [dst](SDL_Renderer* done) { SDL_DestroyRenderer(done); }};
}

inline RenderRect render_rect(Rect area) {
  const auto number = [](int value) -> decltype(RenderRect::x) { return value; };
  return {number(area.x), number(area.y), number(area.w), number(area.h)};
}

}  // namespace softblit::bench::sdl
