#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>

namespace softblit::detail {

/// The nearest int.
constexpr int saturate(std::int64_t value) {
  return static_cast<int>(std::clamp<std::int64_t>(value, INT_MIN, INT_MAX));
}

}  // namespace softblit::detail
