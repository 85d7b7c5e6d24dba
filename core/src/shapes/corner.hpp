#pragma once

#include <cmath>

#include "shapes/painter.hpp"

namespace softblit::detail {

/// The top left corner of a Box: a quarter of an ellipse. Columns and rows count from the box's
/// own first. The other three corners are its mirror images.
class Corner {
 public:
  explicit Corner(const Box& box)
      : w_(box.w),
        h_(box.h),
        rows_((std::int64_t{box.round_h} + 1) / 2),
        rx_(box.round_w / 2.0),
        ry_(box.round_h / 2.0),
        per_rx_(1 / std::max(rx_, 0.5)),
        per_ry_(1 / std::max(ry_, 0.5)) {}

  /// How many rows it cuts into.
  std::int64_t rows() const { return rows_; }

  /// The first pixel of a row whose centre is inside. The pixels on the box's two axes always
  /// count, so that a narrow ellipse keeps its tips.
  std::int64_t first_inside(std::int64_t row) const {
    if (row + 1 >= rows_ && (row >= rows_ || 2 * row + 2 >= h_)) {
      return 0;
    }
    const double half_pixels = 2 * x_at(static_cast<double>(row) + 0.5);
    return std::min((static_cast<std::int64_t>(half_pixels) + 1) / 2, (w_ - 1) / 2);
  }

  /// The piece of the curve in one row, which rises to the right.
  struct Arc {
    double left, right, top, bottom;
    /// The pixels that it passes through.
    Range columns;
    /// Two in the middle row, where the corner below takes as much again.
    double corners;
  };

  Arc arc(std::int64_t row) const {
    if (row >= rows_) {
      return {};
    }
    const auto top = static_cast<double>(row);
    const double bottom = std::min(top + 1, ry_);
    const double left = x_at(bottom);
    const double right = x_at(top);
    const Range columns = {static_cast<std::int64_t>(left),
                           std::min(static_cast<std::int64_t>(right) + 1, (w_ + 1) / 2)};
    return {left, right, top, bottom, columns, 2 * row + 1 == h_ ? 2.0 : 1.0};
  }

  /// Calls `put(column, coverage)` for each of those among the arc's columns.
  template <class Put>
  void cover(const Arc& arc, Range columns, Put put) const {
    if (columns.empty()) {
      return;
    }
    auto edge = static_cast<double>(columns.begin);
    Spot in = edge <= arc.left ? Spot{arc.left, arc.bottom} : Spot{edge, y_at(edge)};
    for (std::int64_t column = columns.begin; column < columns.end; ++column, ++edge) {
      const Spot out =
          edge + 1 >= arc.right ? Spot{arc.right, arc.top} : Spot{edge + 1, y_at(edge + 1)};
      const double beside = (in.x - edge) * (arc.bottom - arc.top);
      const double above = (out.x - in.x) * ((in.y + out.y) / 2 - arc.top);
      const double corners = 2 * column + 1 == w_ ? 2 * arc.corners : arc.corners;
      put(column, to_byte(std::clamp(1 - corners * (beside + above - bulge(in, out)), 0.0, 1.0)));
      in = out;
    }
  }

 private:
  struct Spot {
    double x, y;
  };

  /// How far in from one side a circle of radius 1 is, at that distance from the next side.
  static double inset(double distance) { return 1 - std::sqrt(distance * (2 - distance)); }

  double x_at(double y) const { return rx_ * inset(y * per_ry_); }
  double y_at(double x) const { return ry_ * inset(x * per_rx_); }

  /// The area between the curve and its chord. On a circle of radius 1 that is
  /// (angle - sin(angle)) / 2, here as a series in the chord's square, whose last term stands in
  /// for all the rest. Unlike a library's asin, it is the same everywhere.
  double bulge(Spot a, Spot b) const {
    const double dx = b.x - a.x;
    const double dy = a.y - b.y;
    const double chord = (dx * per_rx_) * (dx * per_rx_) + (dy * per_ry_) * (dy * per_ry_);
    const double scaled_sine = (rx_ - a.x) * dy + (ry_ - a.y) * dx;
    return scaled_sine * chord * (1.0 / 12 + chord * (1.0 / 60 + chord * 0.0065));
  }

  std::int64_t w_, h_, rows_;
  double rx_, ry_, per_rx_, per_ry_;
};

}  // namespace softblit::detail
