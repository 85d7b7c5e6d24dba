#pragma once

#include <array>
#include <optional>

#include <softblit/core/geometry.hpp>

namespace softblit::detail {

/// Where a frame lies in a window.
struct Viewport {
  Point origin = {};
  int scale = 1;

  Rect to_window(Rect area) const;
  Point to_frame(Point point) const;

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// Decides the size of a window's frames, and their place in it.
class Layout {
 public:
  /// Without a fixed size, frames follow the window at `scale`. Throws as check_size_and_scale.
  Layout(std::optional<Size> fixed_size, int scale, Size window);

  void set_scale(int scale) { scale_ = scale; }
  void set_window(Size window) { window_ = window; }
  Size window() const { return window_; }

  /// The size that frames should have. One that follows the window covers all of it.
  Size size() const;

  Viewport place(Size frame) const;

  /// The parts of the window around a frame of that size. Some may be empty.
  std::array<Rect, 4> borders(Size frame) const;

 private:
  std::optional<Size> fixed_size_;
  int scale_;
  Size window_;
};

/// Throws Error unless both are positive, and a window that large is within the limit on a side.
void check_size_and_scale(Size size, int scale);

/// The largest scale, and at least 1, at which `frame` fits in `room`.
int largest_scale(Size frame, Size room);

}  // namespace softblit::detail
