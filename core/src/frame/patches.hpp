#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <softblit/core/geometry.hpp>

namespace softblit::detail {

constexpr std::int64_t area_of(Rect rect) {
  return std::int64_t{rect.w} * rect.h;
}

/// A few rectangles that do not overlap, and that between them hold all that were added.
class Patches {
 public:
  static constexpr std::size_t most = 32;

  std::span<const Rect> rects() const { return std::span(rects_).first(count_); }
  bool empty() const { return count_ == 0; }
  void clear() { count_ = 0; }

  /// `rect` is not empty, and is inside a surface.
  void add(Rect rect);

  /// Makes one of them all, if they fill most of it. One is quicker to paint than many.
  void join_if_dense();

 private:
  std::array<Rect, most> rects_;
  std::size_t count_ = 0;
};

}  // namespace softblit::detail
