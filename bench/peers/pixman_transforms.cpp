#include "pixman.hpp"
#include "warp.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;

/// pixman's matrix goes from the destination to the source.
void set_matrix(const Image& image, const Affine& m) {
  const pixman_f_transform forward = {{{m.xx, m.xy, m.dx}, {m.yx, m.yy, m.dy}, {0, 0, 1}}};
  pixman_f_transform back;
  pixman_f_transform_invert(&back, &forward);
  pixman_transform fixed;
  pixman_transform_from_pixman_f_transform(&fixed, &back);
  pixman_image_set_transform(image.get(), &fixed);
}

Draw prepare_panel(Scene& scene, const Warp& warp, pixman_op_t op) {
  std::vector<std::pair<Image, Rect>> slices;
  warp.for_each_slice({}, [&](Rect from, Rect to) {
    slices.emplace_back(wrap(scene.art), to);
    set_matrix(slices.back().first,
               Affine::translation(-from.x, -from.y)
                   .then(Affine::scaling(1.0 * to.w / from.w, 1.0 * to.h / from.h)));
  });
  return [op, slices, dst = wrap(scene.canvas)](Point at) {
    for (const auto& [source, to] : slices) {
      pixman_image_composite32(op, source.get(), nullptr, dst.get(), 0, 0, 0, 0, at.x + to.x,
                               at.y + to.y, to.w, to.h);
    }
  };
}

Draw prepare_warp(Scene& scene, const Warp& warp) {
  using enum Warp::Kind;
  const pixman_op_t op = warp.is_opaque() && warp.kind != rotate ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
  if (warp.kind == panel) {
    return prepare_panel(scene, warp, op);
  }
  const Image source = wrap(scene.art);
  pixman_image_set_filter(
      source.get(), warp.is_smooth() ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, nullptr, 0);
  pixman_image_set_repeat(source.get(), warp.kind == tile    ? PIXMAN_REPEAT_NORMAL
                                        : warp.kind == scale ? PIXMAN_REPEAT_PAD
                                                             : PIXMAN_REPEAT_NONE);
  if (warp.kind != tile) {
    set_matrix(source, warp.matrix());
  }
  const Point from = warp.kind == tile ? Warp::scroll : Point{};
  return [=, dst = wrap(scene.canvas), side = warp.side](Point at) {
    pixman_image_composite32(op, source.get(), nullptr, dst.get(), from.x, from.y, 0, 0, at.x, at.y,
                             side, side);
  };
}

}  // namespace

template <>
void add_pixman(std::vector<Contender>& contenders, const Warp& warp) {
  if (warp.art != Art::keyed) {
    contenders.push_back(
        {"pixman", Side::peer, [=](Scene& scene) { return prepare_warp(scene, warp); }});
  }
}

}  // namespace softblit::bench
