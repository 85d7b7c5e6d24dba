// Widgets and the mouse may be anywhere that an int can say, so sums of positions are kept wide.
#pragma once

#include <algorithm>
#include <cstdint>

namespace softblit::detail {

constexpr int nearest_int(std::int64_t wide) {
  return static_cast<int>(std::clamp<std::int64_t>(wide, INT32_MIN, INT32_MAX));
}

}  // namespace softblit::detail
