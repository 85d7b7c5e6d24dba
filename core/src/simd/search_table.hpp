#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// Up to 256 pixels, laid out for finding the nearest to another.
///
/// The squared distance from an entry e to a pixel p is e.e - 2 e.p + p.p, whose last term is the
/// same for every entry. The rest goes above the index, so the least score also breaks ties.
struct SearchTable {
  void assign(std::span<const Bgra> entries) {
    count = entries.size();
    scores.fill(INT32_MAX);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [r, g, b, a] = unpack(entries[i]);
      blue_red[i] = b | r << 16;
      green_alpha[i] = g | a << 16;
      scores[i] = (r * r + g * g + b * b + a * a) << 8 | static_cast<int>(i);
    }
  }

  alignas(64) std::array<std::uint32_t, 256> blue_red = {};
  alignas(64) std::array<std::uint32_t, 256> green_alpha = {};
  /// Each entry's score against transparent black. Those beyond `count` never win.
  alignas(64) std::array<std::int32_t, 256> scores = {};
  std::size_t count = 0;
};

}  // namespace softblit::detail
