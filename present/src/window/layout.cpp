#include "window/layout.hpp"

#include <algorithm>
#include <sstream>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

int divide_down(int value, int divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

}  // namespace

Rect Viewport::to_window(Rect area) const {
  return {origin.x + area.x * scale, origin.y + area.y * scale, area.w * scale, area.h * scale};
}

Point Viewport::to_frame(Point point) const {
  return {divide_down(point.x - origin.x, scale), divide_down(point.y - origin.y, scale)};
}

Layout::Layout(std::optional<Size> fixed_size, int scale, Size window)
    : fixed_size_(fixed_size), scale_(scale), window_(window) {
  check_size_and_scale(fixed_size.value_or(Size{1, 1}), scale);
}

Size Layout::size() const {
  const auto cover = [this](int side) { return std::max((side + scale_ - 1) / scale_, 1); };
  return fixed_size_.value_or(Size{cover(window_.w), cover(window_.h)});
}

Viewport Layout::place(Size frame) const {
  if (!fixed_size_) {
    return {.scale = scale_};
  }
  const int scale = largest_scale(frame, window_);
  return {{(window_.w - frame.w * scale) / 2, (window_.h - frame.h * scale) / 2}, scale};
}

std::array<Rect, 4> Layout::borders(Size frame) const {
  const auto [w, h] = window_;
  const Rect inside = intersect(place(frame).to_window({0, 0, frame.w, frame.h}), {0, 0, w, h});
  const int right = inside.x + inside.w;
  const int bottom = inside.y + inside.h;
  return {Rect{0, 0, w, inside.y}, Rect{0, inside.y, inside.x, inside.h},
          Rect{right, inside.y, w - right, inside.h}, Rect{0, bottom, w, h - bottom}};
}

void check_size_and_scale(Size size, int scale) {
  if (size.empty() || scale < 1 || std::max(size.w, size.h) > max_side / scale) {
    std::ostringstream message;
    message << "size " << size << " at scale " << scale
            << ": both must be positive, and each side, scaled, at most " << max_side;
    throw Error(message.str());
  }
}

int largest_scale(Size frame, Size room) {
  return frame.empty() ? 1 : std::max(std::min(room.w / frame.w, room.h / frame.h), 1);
}

}  // namespace softblit::detail
