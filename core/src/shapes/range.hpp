// Ranges of columns or rows, wide enough for any sum of a few ints.
#pragma once

#include <algorithm>
#include <cstdint>

#include <softblit/core/geometry.hpp>

namespace softblit::detail {

/// From `begin` up to, but not including, `end`.
struct Range {
  std::int64_t begin = 0;
  std::int64_t end = 0;

  constexpr bool empty() const { return end <= begin; }
  constexpr std::int64_t size() const { return end - begin; }
  constexpr bool contains(std::int64_t i) const { return i >= begin && i < end; }
  constexpr Range moved(std::int64_t by) const { return {begin + by, end + by}; }
  constexpr Range grown(std::int64_t by) const { return {begin - by, end + by}; }

  constexpr Range within(Range other) const {
    return {std::max(begin, other.begin), std::min(end, other.end)};
  }
};

constexpr Range columns_of(Rect area) {
  return {area.x, area.right()};
}

constexpr Range rows_of(Rect area) {
  return {area.y, area.bottom()};
}

/// As much of those columns and rows as a Rect can hold: the part nearest to the origin.
constexpr Rect saturated_rect(Range columns, Range rows) {
  const auto fit = [](Range range) {
    range = range.within({INT32_MIN, INT32_MAX});
    const std::int64_t begin =
        std::max(range.begin, std::min<std::int64_t>(INT32_MIN / 2, range.end - INT32_MAX));
    return range.within({begin, begin + INT32_MAX});
  };
  const Range x = fit(columns);
  const Range y = fit(rows);
  if (x.empty() || y.empty()) {
    return {};
  }
  return {static_cast<int>(x.begin), static_cast<int>(y.begin), static_cast<int>(x.size()),
          static_cast<int>(y.size())};
}

/// Shapes are drawn in upright strips no wider than this, so that a row of one fits on the stack.
inline constexpr int strip_width = 2048;

template <class Draw>
void for_each_strip(Range columns, Draw draw) {
  for (std::int64_t x = columns.begin; x < columns.end; x += strip_width) {
    draw(columns.within({x, x + strip_width}));
  }
}

}  // namespace softblit::detail
