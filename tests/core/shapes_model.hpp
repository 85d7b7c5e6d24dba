// docs/shapes.md as plain formulas, a pixel at a time. Coverage goes from 0 to 1.
#pragma once

#include <algorithm>
#include <cmath>

#include "model.hpp"

namespace softblit::model {

/// A rectangle whose corners are the quarters of an ellipse of the size `round`.
struct Box {
  Rect area;
  Size round;

  Box inset(int by) const {
    return {{area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by},
            {std::max(round.w - 2 * by, 0), std::max(round.h - 2 * by, 0)}};
  }

  bool holds(Point p) const {
    // In half pixels, from the box's centre and then from the corner's.
    const int across = std::abs(2 * (p.x - area.x) + 1 - area.w);
    const int down = std::abs(2 * (p.y - area.y) + 1 - area.h);
    const std::int64_t x = std::max(across - (area.w - round.w), 0);
    const std::int64_t y = std::max(down - (area.h - round.h), 0);
    const auto square = [](std::int64_t n) { return n * n; };
    return area.contains(p) &&
           (across <= 1 || down <= 1 ||
            square(x * round.h) + square(y * round.w) <= square(round.w * round.h));
  }

  bool outline_holds(Point p, int width) const {
    const bool surrounded = holds({p.x - 1, p.y}) && holds({p.x + 1, p.y}) &&
                            holds({p.x, p.y - 1}) && holds({p.x, p.y + 1});
    return holds(p) && (!surrounded || (width > 1 && !inset(width).holds(p)));
  }

  /// The share of the pixel that is inside, summed over thin slices.
  double coverage(Point p) const {
    constexpr int slices = 256;
    if (!area.contains(p)) {
      return 0;
    }
    const int x = p.x - area.x;
    double sum = 0;
    for (int i = 0; i < slices; ++i) {
      const double y = p.y - area.y + (i + 0.5) / slices;
      const double up = round.h == 0 ? 0 : std::max(1 - 2 * std::min(y, area.h - y) / round.h, 0.0);
      const double cut = round.w / 2.0 * (1 - std::sqrt(1 - up * up));
      sum += std::max(std::min(x + 1.0, area.w - cut) - std::max<double>(x, cut), 0.0);
    }
    return sum / slices;
  }
};

inline bool thin_line_holds(Point from, Point to, Point p) {
  if (to.y < from.y) {
    std::swap(from, to);
  }
  const int dx = std::abs(to.x - from.x);
  const int dy = to.y - from.y;
  const int x = to.x < from.x ? from.x - p.x : p.x - from.x;
  const int y = p.y - from.y;
  if (x < 0 || x > dx || y < 0 || y > dy) {
    return false;
  }
  return dx == 0 ||
         (dx > dy ? y == (2 * x * dy + dx) / (2 * dx) : x == (2 * y * dx + dy) / (2 * dy));
}

/// How far a pixel's centre is inside the nearer side of a wide line, and inside its nearer end.
inline std::array<double, 2> depths_in_line(Point from, Point to, int width, Point p) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  const double shift = width % 2 == 0 ? 0.5 : 0;
  const double x = p.x + shift - (from.x + to.x) / 2.0;
  const double y = p.y + shift - (from.y + to.y) / 2.0;
  const double length = std::hypot(to.x - from.x, to.y - from.y) + width;
  return {width / 2.0 - std::abs(y * std::cos(angle) - x * std::sin(angle)),
          length / 2 - std::abs(x * std::cos(angle) + y * std::sin(angle))};
}

inline Color tinted(Color c, const ShapeOptions& options) {
  const auto scale = [](int a, int b) { return static_cast<std::uint8_t>(mul(a, b)); };
  const Color t = options.tint;
  return {scale(c.r, t.r), scale(c.g, t.g), scale(c.b, t.b), scale(c.a, mul(t.a, options.opacity))};
}

inline Channels premultiply(Color c) {
  return {mul(c.r, c.a), mul(c.g, c.a), mul(c.b, c.a), c.a};
}

/// Draws one pixel of a shape. Here the coverage is out of 255.
inline void ink(const MutView& dst, Point at, int coverage, Color plain,
                const ShapeOptions& options) {
  const Color color = tinted(plain, options);
  BlitOptions how = {.blend = options.blend, .dither = options.dither};
  if (coverage == 255) {
    put(dst, at, {premultiply(color), color}, how);
  } else if (coverage != 0 && options.blend == Blend::mask) {
    put(dst, at, {{0, 0, 0, 255 - mul(255 - color.a, coverage)}}, how);
  } else if (coverage != 0) {
    how.tint = color;
    put(dst, at, {{coverage, coverage, coverage, coverage}}, how);
  }
}

inline Channels gradient_at(const Gradient& gradient, Point p, const ShapeOptions& options) {
  const double dx = gradient.to.x - gradient.from.x;
  const double dy = gradient.to.y - gradient.from.y;
  int weight = 32768;
  if (gradient.from != gradient.to) {
    const double scale = 32768 / (dx * dx + dy * dy);
    weight = std::clamp(static_cast<int>((p.x - gradient.from.x) * (dx * scale)) +
                            static_cast<int>((p.y - gradient.from.y) * (dy * scale)),
                        0, 32768);
  }
  Channels mixed{};
  std::ranges::transform(
      premultiply(tinted(gradient.from_color, options)),
      premultiply(tinted(gradient.to_color, options)), mixed.begin(),
      [&](int from, int to) { return (from * (32768 - weight) + to * weight + 16384) / 32768; });
  return mixed;
}

}  // namespace softblit::model
