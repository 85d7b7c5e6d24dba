#include <array>

#include "draw/pipeline.hpp"
#include "shapes/commands.hpp"
#include "shapes/range.hpp"
#include "simd/ramps.hpp"

namespace softblit::detail {
namespace {

/// The share of a pixel's weight that comes from its column, or from its row. Each is rounded by
/// itself, so the sum is the same wherever a clipped draw starts.
struct Axis {
  std::int64_t origin;
  double weight_per_pixel;

  std::int64_t weight(std::int64_t position) const {
    return static_cast<std::int64_t>(static_cast<double>(position - origin) * weight_per_pixel);
  }
};

}  // namespace

Rect GradientShape::bounds(Point offset) const {
  return saturated_rect(columns_of(area).moved(offset.x), rows_of(area).moved(offset.y));
}

HWY_FLATTEN void GradientShape::draw(const MutView& dst, Point offset) const {
  const Range columns = columns_of(area).moved(offset.x).within(columns_of(dst.bounds()));
  const Range rows = rows_of(area).moved(offset.y).within(rows_of(dst.bounds()));
  if (columns.empty() || rows.empty()) {
    return;
  }
  const double dx = static_cast<double>(gradient.to.x) - gradient.from.x;
  const double dy = static_cast<double>(gradient.to.y) - gradient.from.y;
  const double scale = full_weight / std::max(dx * dx + dy * dy, 1.0);
  const Axis across = {std::int64_t{gradient.from.x} + offset.x, dx * scale};
  const Axis down = {std::int64_t{gradient.from.y} + offset.y, dy * scale};
  const Bgra from = premultiply(gradient.from_color);
  const Bgra to = premultiply(gradient.to_color);
  const Pipeline pipeline(dst, {.opaque = (from & to) >= alpha_bits},
                          {.blend = blend, .dither = dither});

  alignas(64) std::array<Bgra, strip_width> pixels;
  alignas(64) std::array<std::int32_t, strip_width> column_weights;
  std::array<std::int32_t, 64> row_weights;
  for_each_strip(columns, [&](Range strip) {
    const auto width = static_cast<int>(strip.size());
    const std::int64_t first = across.weight(strip.begin);
    for (int x = 0; x < width; ++x) {
      column_weights[x] = static_cast<std::int32_t>(across.weight(strip.begin + x) - first);
    }
    // If the rows are all alike, one serves for all.
    const bool alike = dy == 0;
    const int step = alike ? max_side : std::min<int>(strip_width / width, row_weights.size());
    for (std::int64_t y = rows.begin; y < rows.end; y += step) {
      const Rect part = {static_cast<int>(strip.begin), static_cast<int>(y), width,
                         static_cast<int>(std::min<std::int64_t>(step, rows.end - y))};
      const int height = alike ? 1 : part.h;
      fetch_first_rows(dst, part);
      for (int i = 0; i < height; ++i) {
        // No column of the strip can bring a weight back into range from this far out.
        constexpr std::int64_t limit = 2 * strip_width * full_weight;
        row_weights[i] =
            static_cast<std::int32_t>(std::clamp(first + down.weight(y + i), -limit, limit));
      }
      kernels().ramp_steps->mix(
          pixels.data(), {from, to, column_weights.data(), row_weights.data(), width, height});
      const Rows source = {reinterpret_cast<const std::byte*>(pixels.data()),
                           alike ? 0 : row_bytes(width, working)};
      pipeline.draw(Block{rows_at(dst, part.position()), source, part.w, part.h},
                    root_position(dst, part.position()));
    }
  });
}

}  // namespace softblit::detail
