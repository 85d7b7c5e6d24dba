// Every shape as a small value that can be kept, compared and drawn later.
//
// `draw` draws it moved by `offset`, and `bounds` holds every pixel which that can change, short of
// what no Rect can reach. Any values are safe.
#pragma once

#include <cstdint>

#include <softblit/core/shapes.hpp>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// `color` with the tint and the opacity worked in.
constexpr Color tinted(Color color, const ShapeOptions& options) {
  const Color tint = options.tint;
  if (options.opacity == 255 && tint == Color{255, 255, 255}) {
    return color;
  }
  return {mul(color.r, tint.r), mul(color.g, tint.g), mul(color.b, tint.b),
          mul(color.a, mul(tint.a, options.opacity))};
}

/// What a shape of one colour does to the pixels that it covers.
struct Ink {
  Ink(Color plain, const ShapeOptions& options);

  Color color;
  Blend blend;
  bool antialias;
  bool dither;

  friend bool operator==(const Ink&, const Ink&) = default;
};

struct LineShape {
  LineShape(Point start, Point end, Color color, const ShapeOptions& options);

  Rect bounds(Point offset = {}) const;
  void draw(const MutView& dst, Point offset = {}) const;

  /// The upper end, so that a line is the same from either.
  Point from;
  Point to;
  int width;
  Ink ink;

  friend bool operator==(const LineShape&, const LineShape&) = default;
};

/// A rectangle whose corners are the quarters of an ellipse. A circle's may not fit a Rect.
struct Box {
  static Box rounded(Rect area, int radius);
  static Box ellipse(Rect area);
  static Box circle(Point center, int radius);

  std::int64_t x = 0;
  std::int64_t y = 0;
  std::uint32_t w = 0;
  std::uint32_t h = 0;
  /// The size of that whole ellipse.
  std::uint32_t round_w = 0;
  std::uint32_t round_h = 0;

  friend bool operator==(const Box&, const Box&) = default;
};

struct BoxShape {
  static BoxShape filled(const Box& box, Color color, const ShapeOptions& options);
  static BoxShape stroked(const Box& box, Color color, const ShapeOptions& options);

  Rect bounds(Point offset = {}) const;
  void draw(const MutView& dst, Point offset = {}) const;

  Box box;
  /// How far in from the edge the ink reaches.
  std::uint32_t depth;
  Ink ink;

  friend bool operator==(const BoxShape&, const BoxShape&) = default;
};

struct GradientShape {
  GradientShape(Rect where, const Gradient& plain, const ShapeOptions& options);

  Rect bounds(Point offset = {}) const;
  void draw(const MutView& dst, Point offset = {}) const;

  Rect area;
  Gradient gradient;
  Blend blend;
  bool dither;

  friend bool operator==(const GradientShape&, const GradientShape&) = default;
};

}  // namespace softblit::detail
