#pragma once

#include <algorithm>
#include <cstdint>
#include <iosfwd>

namespace softblit {

/// The longest side of a surface, view or sprite, in pixels.
inline constexpr int max_side = 65535;

/// A pixel's position. x grows to the right and y downwards.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

/// As with ints, the result must fit.
constexpr Point operator+(Point a, Point b) {
  return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
  return {a.x - b.x, a.y - b.y};
}

struct Size {
  int w = 0;
  int h = 0;

  constexpr bool empty() const { return w <= 0 || h <= 0; }

  friend constexpr bool operator==(Size, Size) = default;
};

/// The pixels from (x, y) up to, but not including, (x + w, y + h). Any values are safe.
struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  constexpr Point position() const { return {x, y}; }
  constexpr Size size() const { return {w, h}; }
  constexpr bool empty() const { return size().empty(); }

  /// One past the last column or row, which may not fit an int.
  constexpr std::int64_t right() const { return std::int64_t{x} + w; }
  constexpr std::int64_t bottom() const { return std::int64_t{y} + h; }

  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

/// The pixels that are in both rectangles, or `Rect{}` if there are none.
constexpr Rect intersect(Rect a, Rect b) {
  const int x = (std::max)(a.x, b.x);
  const int y = (std::max)(a.y, b.y);
  const std::int64_t w = (std::min)(a.right(), b.right()) - x;
  const std::int64_t h = (std::min)(a.bottom(), b.bottom()) - y;
  return w > 0 && h > 0 ? Rect{x, y, static_cast<int>(w), static_cast<int>(h)} : Rect{};
}

/// The smallest rectangle that holds both. An empty rectangle adds nothing.
constexpr Rect unite(Rect a, Rect b) {
  if (a.empty() || b.empty()) {
    return a.empty() ? b : a;
  }
  const int x = (std::min)(a.x, b.x);
  const int y = (std::min)(a.y, b.y);
  const auto length = [](std::int64_t wide) {
    return static_cast<int>((std::min)(wide, std::int64_t{INT32_MAX}));
  };
  return {x, y, length((std::max)(a.right(), b.right()) - x),
          length((std::max)(a.bottom(), b.bottom()) - y)};
}

/// The rectangle moved by `offset`. It is empty if its corner would not fit an int, because it then
/// lies beyond every surface.
constexpr Rect moved(Rect rect, Point offset) {
  const std::int64_t x = std::int64_t{rect.x} + offset.x;
  const std::int64_t y = std::int64_t{rect.y} + offset.y;
  const bool fits = x == static_cast<int>(x) && y == static_cast<int>(y);
  return fits ? Rect{static_cast<int>(x), static_cast<int>(y), rect.w, rect.h} : Rect{};
}

/// Prints "(3, 4)", "640x480" and "640x480 at (3, 4)".
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, Rect rect);

}  // namespace softblit
