// Hit tests draw the sprites on scratch pixels, so they cannot disagree with what `blit` shows.
#include <algorithm>
#include <array>

#include <softblit/core/hit.hpp>

#include "surface/layout.hpp"
#include "surface/pixel.hpp"

namespace softblit {
namespace {

using detail::Bgra;

Rect bounds_of(const Placed& placed) {
  const Size size = oriented(placed.sprite().size(), placed.orient());
  return {placed.position().x, placed.position().y, size.w, size.h};
}

/// The pixels that a sprite puts on `area`, which is inside its bounds, row after row.
template <std::size_t Capacity>
std::array<Bgra, Capacity> pixels_on(const Placed& placed, Rect area) {
  constexpr Format format = Format::bgra32_premul;
  std::array<Bgra, Capacity> pixels{};
  blit(MutView(pixels.data(), area.size(), detail::row_bytes(area.w, format), format),
       {placed.position().x - area.x, placed.position().y - area.y}, placed.sprite(),
       {.orient = placed.orient()});
  return pixels;
}

/// Alpha is the top byte, so a pixel is solid if it is at least this.
Bgra least_solid(const HitOptions& options) {
  return std::max<Bgra>(options.min_alpha, 1) << 24;
}

}  // namespace

bool hit_test(const Placed& target, Point point, const HitOptions& options) {
  return bounds_of(target).contains(point) &&
         pixels_on<1>(target, {point.x, point.y, 1, 1})[0] >= least_solid(options);
}

bool collide(const Placed& a, const Placed& b, const HitOptions& options) {
  const Rect shared = intersect(bounds_of(a), bounds_of(b));
  if (shared.empty()) {
    return false;
  }
  // A few rows at a time, so that an early hit saves the rest.
  constexpr int capacity = 512;
  const int width = std::min(shared.w, capacity);
  const int height = capacity / width;
  for (int y = 0; y < shared.h; y += height) {
    for (int x = 0; x < shared.w; x += width) {
      const Rect part = intersect(moved({x, y, width, height}, shared.position()), shared);
      if (part.empty()) {
        continue;  // It lies beyond the last point that an int can name.
      }
      const auto first = pixels_on<capacity>(a, part);
      const auto second = pixels_on<capacity>(b, part);
      Bgra most_solid = 0;
      for (std::size_t i = 0; i < capacity; ++i) {
        most_solid = std::max(most_solid, std::min(first[i], second[i]));
      }
      if (most_solid >= least_solid(options)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace softblit
