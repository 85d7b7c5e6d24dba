// Lines, rectangles, ellipses and gradients. docs/shapes.md says which pixels each one covers.
#pragma once

#include <cstdint>

#include <softblit/core/blend.hpp>
#include <softblit/core/view.hpp>

namespace softblit {

/// How a shape is drawn. Each pixel that it covers is blended once, and no other changes.
struct ShapeOptions {
  Blend blend = Blend::over;
  std::uint8_t opacity = 255;
  /// Multiplies each channel of the colour, alpha included.
  Color tint = {255, 255, 255};
  /// Of a line or an outline, in pixels. An outline grows inwards. Below 1, neither is drawn.
  int stroke_width = 1;
  /// Smooth edges. `copy` and the bit blends cannot apply in part, so theirs stay crisp.
  bool antialias = false;
  /// Ordered dither, when the destination is 565.
  bool dither = false;

  friend bool operator==(const ShapeOptions&, const ShapeOptions&) = default;
};

/// A colour that changes evenly from the pixel `from` to the pixel `to`, and stays the same beyond
/// them. Both are positions in the destination. If they are equal, all of it is `to_color`.
struct Gradient {
  Point from = {};
  Point to = {};
  Color from_color = {};
  Color to_color = {};

  friend bool operator==(const Gradient&, const Gradient&) = default;
};

/// A line that includes both of its end pixels. A wide one has square ends.
void draw_line(const MutView& dst, Point from, Point to, Color color,
               const ShapeOptions& options = {});

/// All of `area`, or its outline.
void fill_rect(const MutView& dst, Rect area, Color color, const ShapeOptions& options = {});
void stroke_rect(const MutView& dst, Rect area, Color color, const ShapeOptions& options = {});

/// The same with round corners. `radius` is held between 0 and half the shorter side.
void fill_rounded_rect(const MutView& dst, Rect area, int radius, Color color,
                       const ShapeOptions& options = {});
void stroke_rounded_rect(const MutView& dst, Rect area, int radius, Color color,
                         const ShapeOptions& options = {});

/// The ellipse that touches the four sides of `area`.
void fill_ellipse(const MutView& dst, Rect area, Color color, const ShapeOptions& options = {});
void stroke_ellipse(const MutView& dst, Rect area, Color color, const ShapeOptions& options = {});

/// The circle that reaches `radius` pixels each way from the pixel `center`, and so is
/// 2 * radius + 1 across. A negative radius draws nothing.
void fill_circle(const MutView& dst, Point center, int radius, Color color,
                 const ShapeOptions& options = {});
void stroke_circle(const MutView& dst, Point center, int radius, Color color,
                   const ShapeOptions& options = {});

/// Draws the part of `gradient` that lies in `area`.
void fill_gradient(const MutView& dst, Rect area, const Gradient& gradient,
                   const ShapeOptions& options = {});

}  // namespace softblit
