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

/// The first `count` steps of a walk.
struct Trail {
  Walk walk;
  int count;
};

/// No vector has more pixels than this. Scratch rows lie a multiple of it apart, and an array that
/// holds a value for each step of some trails has that many spare elements at the end.
inline constexpr int pitch_step = 16;

/// The first three write no byte outside their rows of `out`, which may be the destination's.
struct SampleSteps {
  /// Copies all of `source`.
  void (*copy)(MutRows out, const Grid& source);

  /// Row j of `out` gets the pixels (columns[i], rows[j]). The columns must not descend.
  void (*pick)(MutRows out, const Grid& source, std::span<const int> columns,
               std::span<const int> rows);

  /// The same, bilinear, for positions in 256ths of a pixel from the first one's centre. The source
  /// has four-byte pixels, runs forwards and is wider than pitch_step. Each column lies at most two
  /// pixels after the one before.
  void (*mix)(MutRows out, const Grid& source, std::span<const int> columns,
              std::span<const int> rows);

  /// Copies the pixels along the trails, at most a scratch row's worth in all.
  void (*gather)(std::byte* out, const Grid& source, std::span<const Trail> trails);

  /// For each step, copies the two pixels of the row above it and of the row below it, and sets
  /// their weights. Beyond the outermost pixels' centres it clamps.
  void (*gather_pairs)(std::byte* above, std::byte* below, std::uint32_t* x_weights,
                       std::uint32_t* y_weights, const Grid& source, std::span<const Trail> trails);

  /// Mixes what gather_pairs gave: across, and then down.
  void (*mix_pairs)(Bgra* out, const Bgra* above, const Bgra* below, const std::uint32_t* x_weights,
                    const std::uint32_t* y_weights, int count);
};

}  // namespace softblit::detail
