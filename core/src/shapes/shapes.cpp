// From the public verbs to the values that draw.
#include <algorithm>

#include "draw/job.hpp"
#include "shapes/commands.hpp"

namespace softblit {
namespace detail {

Ink::Ink(Color plain, const ShapeOptions& options)
    : color(tinted(plain, options)),
      blend(options.blend),
      antialias(options.antialias && !stores_source(blend)),
      dither(options.dither) {
  // The same where the shape is solid, and at a smooth edge it fades to no change.
  if (blend == Blend::mask) {
    blend = Blend::erase;
    color.a = static_cast<std::uint8_t>(255 - color.a);
  }
}

LineShape::LineShape(Point start, Point end, Color color, const ShapeOptions& options)
    : from(start), to(end), width(options.stroke_width), ink(color, options) {
  if (to.y < from.y) {
    std::swap(from, to);
  }
}

Box Box::rounded(Rect area, int radius) {
  Box box = ellipse(area);
  const auto diameter = 2 * static_cast<std::uint32_t>(std::max(radius, 0));
  box.round_w = box.round_h = std::min({diameter, box.w, box.h});
  return box;
}

Box Box::ellipse(Rect area) {
  const auto w = static_cast<std::uint32_t>(area.w);
  const auto h = static_cast<std::uint32_t>(area.h);
  return area.empty() ? Box{} : Box{area.x, area.y, w, h, w, h};
}

Box Box::circle(Point center, int radius) {
  const std::int64_t reach = radius;
  const auto side = static_cast<std::uint32_t>(2 * reach + 1);
  return radius < 0 ? Box{} : Box{center.x - reach, center.y - reach, side, side, side, side};
}

BoxShape BoxShape::filled(const Box& box, Color color, const ShapeOptions& options) {
  return {box, UINT32_MAX, {color, options}};
}

BoxShape BoxShape::stroked(const Box& box, Color color, const ShapeOptions& options) {
  const int width = options.stroke_width;
  return {width > 0 ? box : Box{}, static_cast<std::uint32_t>(width), {color, options}};
}

GradientShape::GradientShape(Rect where, const Gradient& plain, const ShapeOptions& options)
    : area(where),
      gradient{plain.from, plain.to, tinted(plain.from_color, options),
               tinted(plain.to_color, options)},
      blend(options.blend),
      dither(options.dither) {
  if (gradient.from == gradient.to) {
    gradient.from_color = gradient.to_color;
  }
}

}  // namespace detail

using namespace detail;

void draw_line(const MutView& dst, Point from, Point to, Color color, const ShapeOptions& options) {
  LineShape(from, to, color, options).draw(dst);
}

void fill_rect(const MutView& dst, Rect area, Color color, const ShapeOptions& options) {
  fill_rounded_rect(dst, area, 0, color, options);
}

void stroke_rect(const MutView& dst, Rect area, Color color, const ShapeOptions& options) {
  stroke_rounded_rect(dst, area, 0, color, options);
}

void fill_rounded_rect(const MutView& dst, Rect area, int radius, Color color,
                       const ShapeOptions& options) {
  BoxShape::filled(Box::rounded(area, radius), color, options).draw(dst);
}

void stroke_rounded_rect(const MutView& dst, Rect area, int radius, Color color,
                         const ShapeOptions& options) {
  BoxShape::stroked(Box::rounded(area, radius), color, options).draw(dst);
}

void fill_ellipse(const MutView& dst, Rect area, Color color, const ShapeOptions& options) {
  BoxShape::filled(Box::ellipse(area), color, options).draw(dst);
}

void stroke_ellipse(const MutView& dst, Rect area, Color color, const ShapeOptions& options) {
  BoxShape::stroked(Box::ellipse(area), color, options).draw(dst);
}

void fill_circle(const MutView& dst, Point center, int radius, Color color,
                 const ShapeOptions& options) {
  BoxShape::filled(Box::circle(center, radius), color, options).draw(dst);
}

void stroke_circle(const MutView& dst, Point center, int radius, Color color,
                   const ShapeOptions& options) {
  BoxShape::stroked(Box::circle(center, radius), color, options).draw(dst);
}

void fill_gradient(const MutView& dst, Rect area, const Gradient& gradient,
                   const ShapeOptions& options) {
  GradientShape(area, gradient, options).draw(dst);
}

}  // namespace softblit
