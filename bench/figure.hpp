// The shapes that bench/shapes.cpp draws, in terms that each peer can draw too.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "peers/add_peers.hpp"

namespace softblit::bench {

struct Figure {
  enum class Kind { line, rect, rounded_rect, ellipse, gradient };

  std::string name;
  Kind kind;
  Color color;
  /// Of a line or an outline. With 0 the shape is filled.
  int stroke = 0;
  bool smooth = false;
  /// The share of the side that a line or a gradient spans, across and down, in eighths.
  /// For an ellipse, its size.
  Size eighths = {8, 8};
  Format dst = Format::bgrx32;
  /// It all lies in a square of this side.
  int side = 0;

  static constexpr Color last_color = {20, 200, 120};

  int radius() const { return side / 4; }
  Rect area(Point at) const {
    return {at.x, at.y, side, kind == Kind::ellipse ? side * eighths.h / 8 : side};
  }

  /// The ends of a line or a gradient, which leave room for the stroke.
  Point from(Point at) const { return {at.x + stroke * 3 / 4, at.y + stroke * 3 / 4}; }
  Point to(Point at) const {
    const int room = side - 1 - 2 * (stroke * 3 / 4);
    return {from(at).x + room * eighths.w / 8, from(at).y + room * eighths.h / 8};
  }

  /// A rectangle, or the four sides of its outline: the first `box_count` of these.
  std::array<Rect, 4> boxes(Point at) const {
    const int between = side - 2 * stroke;
    return {Rect{at.x, at.y, side, stroke == 0 ? side : stroke},
            Rect{at.x, at.y + stroke, stroke, between},
            Rect{at.x + side - stroke, at.y + stroke, stroke, between},
            Rect{at.x, at.y + side - stroke, side, stroke}};
  }
  int box_count() const { return stroke == 0 ? 1 : 4; }
};

}  // namespace softblit::bench
