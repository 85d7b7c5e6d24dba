// The vector code that transforms sample their source with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "simd/kernels.hpp"

namespace softblit::detail {

/// Pixels of any size, laid down in any of the eight ways.
struct Grid {
  const std::byte* first = nullptr;
  /// The distances in bytes to the next pixel to the right, and below.
  std::ptrdiff_t x_step = 0;
  std::ptrdiff_t y_step = 0;
  Size size;
  int bytes = 0;

  const std::byte* at(int x, int y) const { return first + x * x_step + y * y_step; }
  Grid sub(Rect area) const { return {at(area.x, area.y), x_step, y_step, area.size(), bytes}; }
};

/// A walk across a source in 32.32 fixed point. Every position that it reaches is inside.
struct Walk {
  std::int64_t x;
  std::int64_t y;
  std::int64_t x_step;
  std::int64_t y_step;

  friend bool operator==(const Walk&, const Walk&) = default;
};

/// The share of the second of two pixels, from 0 to 256, in the form that the mixing steps take:
/// times -128, so that 256 fits, and in both halves.
constexpr std::uint32_t mix_weight(int share) {
  return static_cast<std::uint16_t>(share * -128) * 0x10001U;
}

/// The steps work on at most this many pixels at a time, and always on that many. So rows of their
/// output lie a multiple of it apart, and every array has that many spare elements at the end.
inline constexpr int pitch_step = 16;

struct SampleSteps {
  /// Copies all of `source`.
  void (*copy)(MutRows out, const Grid& source);

  /// Row j of `out` gets the pixels (columns[i], rows[j]). The columns must not descend.
  void (*pick)(MutRows out, const Grid& source, std::span<const int> columns,
               std::span<const int> rows);

  /// Copies `count` pixels along the walk, at most a scratch row's worth.
  void (*gather)(std::byte* out, const Grid& source, Walk walk, int count);

  /// For each position, copies the two pixels of the row above it and of the row below it, and sets
  /// their weights. Beyond the outermost pixels' centres it clamps.
  void (*gather_pairs)(std::byte* above, std::byte* below, std::uint32_t* x_weights,
                       std::uint32_t* y_weights, const Grid& source, Walk walk, int count);

  /// Mixes each of `rows` rows of `left` with `right` in place, by a weight for each column.
  void (*mix_columns)(Bgra* left, const Bgra* right, const std::uint32_t* weights, int width,
                      int rows);

  void (*mix_rows)(Bgra* out, const Bgra* above, const Bgra* below, std::uint32_t weight,
                   int count);

  /// Mixes what gather_pairs gave: across, and then down.
  void (*mix_pairs)(Bgra* out, const Bgra* above, const Bgra* below, const std::uint32_t* x_weights,
                    const std::uint32_t* y_weights, int count);
};

}  // namespace softblit::detail
