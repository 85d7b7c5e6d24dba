// The vector code of gradients.
#pragma once

#include <cstdint>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// A pixel's weight goes from 0 at one colour to this at the other.
inline constexpr std::int32_t full_weight = 1 << 15;

/// Rows of pixels whose weights are the sum of one for the column and one for the row.
struct Ramp {
  Bgra from;
  Bgra to;
  const std::int32_t* column_weights;
  const std::int32_t* row_weights;
  int width;
  int height;
};

struct RampSteps {
  /// Stores the rows one after another.
  void (*mix)(Bgra* pixels, const Ramp& ramp);
};

}  // namespace softblit::detail
