// The vector code of image comparison.
#pragma once

#include <cstddef>
#include <cstdint>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// How far apart two pixels are: the largest difference in a channel.
using Gap = std::uint32_t;

struct Tally {
  /// How many gaps are over the tolerance.
  int over = 0;
  Gap widest = 0;
};

/// A diff picture has this many greys, from white at index 0. Red comes next.
inline constexpr int diff_greys = 64;

/// Rows of gaps, and all that `shade` takes, are padded with zeros to a multiple of scratch_pixels.
struct GapSteps {
  /// From two rows of straight pixels with alpha in the last byte.
  void (*measure)(Gap* gaps, const std::byte* expected, const std::byte* actual, int count,
                  bool ignore_alpha);
  Tally (*tally)(const Gap* gaps, int count, Gap tolerance);
  /// The index of each pixel's grey, or of red where the gap is over the tolerance.
  void (*shade)(std::uint8_t* indices, const Bgra* pixels, const Gap* gaps, int count,
                Gap tolerance);
};

}  // namespace softblit::detail
