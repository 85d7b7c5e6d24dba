#include <algorithm>

#include "figure.hpp"
#include "sdl.hpp"

namespace softblit::bench {
namespace {

using namespace sdl;
using enum Figure::Kind;

/// SDL's renderer draws a line in one of several ways, which a hint chooses.
Draw prepare_line(Scene& scene, const Figure& figure, const char* method) {
  SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, method);
  return [figure, renderer = renderer_for(scene.canvas, figure.color)](Point at) {
    SDL_RenderLine(renderer.get(), figure.from(at).x, figure.from(at).y, figure.to(at).x,
                   figure.to(at).y);
    SDL_FlushRenderer(renderer.get());
  };
}

Draw prepare_blended_rect(Scene& scene, const Figure& figure) {
  return [figure, renderer = renderer_for(scene.canvas, figure.color)](Point at) {
    std::array<RenderRect, 4> boxes;
    std::ranges::transform(figure.boxes(at), boxes.begin(), render_rect);
    SDL_RenderFillRects(renderer.get(), boxes.data(), figure.box_count());
    SDL_FlushRenderer(renderer.get());
  };
}

/// An opaque fill needs no renderer.
Draw prepare_opaque_rect(Scene& scene, const Figure& figure) {
  const Uint32 pixel = figure.color.r << 16 | figure.color.g << 8 | figure.color.b;
  return [figure, pixel, dst = wrap(scene.canvas)](Point at) {
    std::array<SDL_Rect, 4> boxes;
    std::ranges::transform(figure.boxes(at), boxes.begin(), [](Rect box) {
      return SDL_Rect{box.x, box.y, box.w, box.h};
    });
    SDL_FillSurfaceRects(dst.get(), boxes.data(), figure.box_count(), pixel);
  };
}

}  // namespace

template <>
void add_sdl(std::vector<Contender>& contenders, const Figure& figure) {
  if (figure.kind == rect) {
    const auto prepare = figure.color.a == 255 ? prepare_opaque_rect : prepare_blended_rect;
    contenders.push_back({"SDL", Side::peer, [=](Scene& scene) { return prepare(scene, figure); }});
  } else if (figure.kind == line && !figure.smooth) {
    contenders.push_back(
        {"SDL_points", Side::peer, [=](Scene& scene) { return prepare_line(scene, figure, "1"); }});
    contenders.push_back(
        {"SDL_line", Side::peer, [=](Scene& scene) { return prepare_line(scene, figure, "2"); }});
  }
}

}  // namespace softblit::bench
