#pragma once

#include <span>

#include <softblit/core/surface.hpp>
#include <softblit/present/cell_grid.hpp>

namespace softblit::detail {

/// Shows pixels on a text screen, two to a cell, one above the other. A frame is centred: at the
/// largest whole-number scale if it fits, and otherwise shrunk to fit, keeping its shape.
class HalfBlocks {
 public:
  /// The pixels that a screen of `grid` cells has.
  static Size room(Size grid) { return {grid.w, 2 * grid.h}; }

  /// Neither size is empty.
  HalfBlocks(Size frame, Size grid);

  Size frame_size() const { return frame_; }

  /// Redraws the cells of `screen` that `damage` has any effect on.
  void draw(CellGrid& screen, const View& frame, std::span<const Rect> damage);

  /// The pixel of the frame that the top half of a cell shows.
  Point to_frame(Point cell) const;

 private:
  Size frame_;
  Surface pixels_;
  Rect place_;
};

}  // namespace softblit::detail
