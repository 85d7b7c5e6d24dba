#include "blend2d.hpp"
#include "warp.hpp"

namespace softblit::bench {
namespace {

using namespace blend2d;

Draw prepare_warp(Scene& scene, const Warp& warp) {
  using enum Warp::Kind;
  const auto context = context_for(scene.canvas);
  context->set_pattern_quality(warp.is_smooth() ? BL_PATTERN_QUALITY_BILINEAR
                                                : BL_PATTERN_QUALITY_NEAREST);
  // It has no palettes or keys, so it gets the picture converted.
  const auto pixels = std::make_shared<Surface>(
      warp.art == Art::keyed ? convert(scene.art, Format::bgra32_premul, {.key = Key::index(0)})
                             : scene.art);
  const BLImage art = wrap(*pixels, warp.is_opaque() ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32);
  if (warp.kind == tile) {
    return [context, pixels, warp, pattern = BLPattern(art)](Point at) {
      context->set_transform(
          BLMatrix2D::make_translation(at.x - Warp::scroll.x, at.y - Warp::scroll.y));
      context->fill_rect(box_of(warp.area(Warp::scroll)), pattern);
    };
  }
  if (warp.kind == panel) {
    return [context, pixels, warp, art](Point at) {
      warp.for_each_slice(
          at, [&](Rect from, Rect to) { context->blit_image(box_of(to), art, box_of(from)); });
    };
  }
  return [context, pixels, art, m = warp.matrix()](Point at) {
    context->set_transform(BLMatrix2D(m.xx, m.yx, m.xy, m.yy, m.dx + at.x, m.dy + at.y));
    context->blit_image(BLPointI(0, 0), art);
  };
}

/// A pattern that pads, because a scaled image may wrap round at its edges.
Draw prepare_padded(Scene& scene, const Warp& warp) {
  const auto context = context_for(scene.canvas);
  const double factor = warp.matrix().xx;
  const BLPattern pattern(wrap(scene.art, warp.is_opaque() ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32),
                          BL_EXTEND_MODE_PAD, BLMatrix2D::make_scaling(factor));
  return [context, pattern, warp](Point at) {
    context->set_transform(BLMatrix2D::make_translation(at.x, at.y));
    context->fill_rect(box_of(warp.area({})), pattern);
  };
}

}  // namespace

template <>
void add_blend2d(std::vector<Contender>& contenders, const Warp& warp) {
  if (warp.dst != Format::bgrx32) {
    return;
  }
  contenders.push_back(
      {"Blend2D", Side::peer, [=](Scene& scene) { return prepare_warp(scene, warp); }});
  if (warp.kind == Warp::Kind::scale && warp.is_smooth()) {
    contenders.push_back(
        {"Blend2D_pad", Side::peer, [=](Scene& scene) { return prepare_padded(scene, warp); }});
  }
}

}  // namespace softblit::bench
