#include <memory>

#include "blend2d.hpp"
#include "figure.hpp"

namespace softblit::bench {
namespace {

using namespace blend2d;
using enum Figure::Kind;
using Context = std::shared_ptr<BLContext>;

BLPoint centre(Point pixel) {
  return {pixel.x + 0.5, pixel.y + 0.5};
}

void draw_curved(BLContext& context, const Figure& figure, Point at) {
  // A stroke lies on both sides of its path.
  const double inset = figure.stroke / 2.0;
  const Rect area = figure.area(at);
  const BLRect path(area.x + inset, area.y + inset, area.w - 2 * inset, area.h - 2 * inset);
  const BLRoundRect rounded(path, figure.radius() - inset);
  const BLEllipse oval(path.x + path.w / 2, path.y + path.h / 2, path.w / 2, path.h / 2);
  if (figure.kind == ellipse) {
    figure.stroke == 0 ? context.fill_ellipse(oval) : context.stroke_ellipse(oval);
  } else {
    figure.stroke == 0 ? context.fill_round_rect(rounded) : context.stroke_round_rect(rounded);
  }
}

/// The gradient is built once, so that it keeps its table of colours.
Draw prepare_gradient(const Context& context, const Figure& figure) {
  const BLPoint from = centre(figure.from({}));
  const BLPoint to = centre(figure.to({}));
  BLGradient colors(BLLinearGradientValues(from.x, from.y, to.x, to.y));
  colors.add_stop(0, rgba(figure.color));
  colors.add_stop(1, rgba(Figure::last_color));
  return [=](Point at) {
    context->set_transform(BLMatrix2D::make_translation(at.x, at.y));
    context->fill_rect(BLRectI(0, 0, figure.side, figure.side), colors);
  };
}

Draw prepare(Scene& scene, const Figure& figure) {
  const Context context = context_for(scene.canvas);
  context->set_fill_style(rgba(figure.color));
  context->set_stroke_style(rgba(figure.color));
  context->set_stroke_width(figure.stroke);
  context->set_stroke_caps(BL_STROKE_CAP_SQUARE);
  switch (figure.kind) {
    case line:
      return
          [=](Point at) { context->stroke_line(centre(figure.from(at)), centre(figure.to(at))); };
    case rect:
      return [=](Point at) {
        const auto boxes = figure.boxes(at);
        for (const Rect& box : std::span(boxes).first(figure.box_count())) {
          context->fill_rect(box_of(box));
        }
      };
    case gradient:
      return prepare_gradient(context, figure);
    default:
      return [=](Point at) { draw_curved(*context, figure, at); };
  }
}

}  // namespace

template <>
void add_blend2d(std::vector<Contender>& contenders, const Figure& figure) {
  // Its edges are always smooth, which is near enough for a crisp disc but not for a crisp line.
  if (figure.dst == Format::bgrx32 && (figure.kind != line || figure.smooth)) {
    contenders.push_back(
        {"Blend2D", Side::peer, [=](Scene& scene) { return prepare(scene, figure); }});
  }
}

}  // namespace softblit::bench
