#include "sdl.hpp"
#include "warp.hpp"

namespace softblit::bench {

#ifdef SOFTBLIT_SDL3

namespace {

using namespace sdl;

SDL_BlendMode blend_mode(const Warp& warp) {
  return warp.art == Art::soft ? SDL_BLENDMODE_BLEND_PREMULTIPLIED : SDL_BLENDMODE_NONE;
}

SDL_ScaleMode scale_mode(const Warp& warp) {
  return warp.is_smooth() ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST;
}

/// Only the renderer mirrors and turns.
Draw prepare_turned(Scene& scene, const Warp& warp) {
  const auto renderer = renderer_for(scene.canvas, {});
  // The renderer owns it.
  SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer.get(), wrap(scene.art).get());
  SDL_SetTextureBlendMode(texture, warp.kind == Warp::Kind::rotate && warp.is_opaque()
                                       ? SDL_BLENDMODE_BLEND
                                       : blend_mode(warp));
  SDL_SetTextureScaleMode(texture, scale_mode(warp));
  // It mirrors first, and then turns.
  const bool swaps = swaps_axes(warp.orient);
  const bool flip_x = swaps ? mirrors_y(warp.orient) : mirrors_x(warp.orient);
  const bool flip_y = swaps ? !mirrors_x(warp.orient) : mirrors_y(warp.orient);
  const auto flip = static_cast<SDL_FlipMode>((flip_x ? SDL_FLIP_HORIZONTAL : 0) |
                                              (flip_y ? SDL_FLIP_VERTICAL : 0));
  const double degrees = warp.kind == Warp::Kind::rotate ? Warp::degrees : swaps ? 90 : 0;
  const int side = warp.source_side();
  return [=, margin = (warp.side - side) / 2](Point at) {
    const RenderRect to = render_rect({at.x + margin, at.y + margin, side, side});
    SDL_RenderTextureRotated(renderer.get(), texture, nullptr, &to, degrees, nullptr, flip);
    SDL_FlushRenderer(renderer.get());
  };
}

Draw prepare_warp(Scene& scene, const Warp& warp) {
  using enum Warp::Kind;
  if (warp.kind == orient || warp.kind == rotate) {
    return prepare_turned(scene, warp);
  }
  const Handle source = wrap(scene.art);
  SDL_SetSurfaceBlendMode(source.get(), blend_mode(warp));
  SDL_SetSurfaceColorKey(source.get(), warp.art == Art::keyed, 0);
  return [source, warp, dst = wrap(scene.canvas)](Point at) {
    const SDL_Rect to = {at.x, at.y, warp.side, warp.side};
    if (warp.kind == scale) {
      SDL_BlitSurfaceScaled(source.get(), nullptr, dst.get(), &to, scale_mode(warp));
    } else if (warp.kind == panel) {
      constexpr int border = Warp::border;
      SDL_BlitSurface9Grid(source.get(), nullptr, border, border, border, border, 0,
                           scale_mode(warp), dst.get(), &to);
    } else {
      // SDL_BlitSurfaceTiled cannot scroll.
      SDL_SetSurfaceClipRect(dst.get(), &to);
      for (int y = to.y - Warp::scroll.y; y < to.y + to.h; y += source->h) {
        for (int x = to.x - Warp::scroll.x; x < to.x + to.w; x += source->w) {
          const SDL_Rect copy = {x, y, 0, 0};
          SDL_BlitSurface(source.get(), nullptr, dst.get(), &copy);
        }
      }
    }
  };
}

}  // namespace

template <>
void add_sdl(std::vector<Contender>& contenders, const Warp& warp) {
  contenders.push_back(
      {"SDL", Side::peer, [=](Scene& scene) { return prepare_warp(scene, warp); }});
}

#else

/// SDL2's surfaces can only stretch, with no filter and no premultiplied alpha.
template <>
void add_sdl(std::vector<Contender>& contenders, const Warp& warp) {
  const auto prepare = [side = warp.side](Scene& scene) -> Draw {
    return [side, source = sdl::wrap(scene.art), dst = sdl::wrap(scene.canvas)](Point at) {
      SDL_Rect to = {at.x, at.y, side, side};
      SDL_BlitScaled(source.get(), nullptr, dst.get(), &to);
    };
  };
  if (warp.kind == Warp::Kind::scale && warp.is_opaque() && !warp.is_smooth()) {
    contenders.push_back({"SDL", Side::peer, prepare});
  }
}

#endif

}  // namespace softblit::bench
