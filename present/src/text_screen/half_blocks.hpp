#pragma once

#include <span>
#include <vector>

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
  /// Brings `area` of the fitted frame up to date in `pixels_`.
  void resample(const View& frame, Rect area);

  Size frame_;
  Surface pixels_;
  Rect place_;
  /// The steps from a large frame down to its fitted size, each half as large as the one before.
  /// One step would skip pixels, so that thin lines vanished and moving ones flickered.
  std::vector<Surface> halvings_;
};

}  // namespace softblit::detail
