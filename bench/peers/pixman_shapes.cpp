#include <algorithm>
#include <cmath>

#include "figure.hpp"
#include "pixman.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;
using enum Figure::Kind;

/// (dx, dy) from the centre of that pixel.
pixman_point_fixed_t beside(Point pixel, double dx = 0, double dy = 0) {
  return {pixman_double_to_fixed(pixel.x + 0.5 + dx), pixman_double_to_fixed(pixel.y + 0.5 + dy)};
}

Draw prepare_line(Scene& scene, const Figure& figure) {
  const Point from = figure.from({});
  const Point to = figure.to({});
  const double scale = figure.stroke / 2.0 / std::hypot(to.x - from.x, to.y - from.y);
  const double x = (to.x - from.x) * scale;
  const double y = (to.y - from.y) * scale;
  const std::array corners = {beside(from, y - x, -x - y), beside(from, -x - y, x - y),
                              beside(to, x - y, x + y), beside(to, x + y, y - x)};
  const std::array<pixman_triangle_t, 2> halves = {
      {{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}}};
  return [halves, source = solid(figure.color), dst = wrap(scene.canvas)](Point at) {
    pixman_composite_triangles(PIXMAN_OP_OVER, source.get(), dst.get(), PIXMAN_a8, 0, 0, at.x, at.y,
                               halves.size(), halves.data());
  };
}

Draw prepare_rect(Scene& scene, const Figure& figure) {
  return [figure, color = premultiplied(figure.color), dst = wrap(scene.canvas)](Point at) {
    std::array<pixman_box32_t, 4> boxes;
    std::ranges::transform(figure.boxes(at), boxes.begin(), [](Rect box) {
      return pixman_box32_t{box.x, box.y, box.x + box.w, box.y + box.h};
    });
    pixman_image_fill_boxes(PIXMAN_OP_OVER, dst.get(), &color, figure.box_count(), boxes.data());
  };
}

Draw prepare_gradient(Scene& scene, const Figure& figure) {
  const pixman_point_fixed_t from = beside(figure.from({}));
  const pixman_point_fixed_t to = beside(figure.to({}));
  const std::array<pixman_gradient_stop_t, 2> stops = {
      {{0, straight(figure.color)}, {pixman_fixed_1, straight(Figure::last_color)}}};
  const Image source(pixman_image_create_linear_gradient(&from, &to, stops.data(), stops.size()),
                     pixman_image_unref);
  pixman_image_set_repeat(source.get(), PIXMAN_REPEAT_PAD);
  return [source, side = figure.side, dst = wrap(scene.canvas)](Point at) {
    pixman_image_composite32(PIXMAN_OP_OVER, source.get(), nullptr, dst.get(), 0, 0, 0, 0, at.x,
                             at.y, side, side);
  };
}

}  // namespace

template <>
void add_pixman(std::vector<Contender>& contenders, const Figure& figure) {
  const auto prepare = figure.kind == rect                    ? prepare_rect
                       : figure.kind == gradient              ? prepare_gradient
                       : figure.kind == line && figure.smooth ? prepare_line
                                                              : nullptr;
  if (prepare != nullptr) {
    contenders.push_back(
        {"pixman", Side::peer, [=](Scene& scene) { return prepare(scene, figure); }});
  }
}

}  // namespace softblit::bench
