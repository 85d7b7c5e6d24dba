// Channel values that are the same for a whole draw, which makes them cheaper to multiply by.
#pragma once

#include <array>
#include <cstdint>

#include <softblit/core/color.hpp>

namespace softblit::detail {

/// For each b, a factor such that `(a * factor + 2^14) >> 15` is `mul(a, b)` for every a. That is
/// one vector instruction, where a varying b takes three.
///
/// Around b * 2^15 / 255 the range of factors that round every a alike is a little wider than one,
/// so it holds an integer. This finds the lowest that rounds no product too low.
inline constexpr auto exact_factors = [] {
  std::array<std::uint16_t, 256> factors{};
  for (int b = 1; b < 256; ++b) {
    int factor = b * 32768 / 255 - 1;
    for (int a = 1; a < 256; ++a) {
      while ((a * factor + 16384) / 32768 < (a * b + 127) / 255) {
        ++factor;
      }
    }
    factors[b] = static_cast<std::uint16_t>(factor);
  }
  return factors;
}();

struct Uniform {
  std::uint32_t factor;
  /// The factor of 255 less the value.
  std::uint32_t inverse_factor;

  constexpr Uniform inverse() const { return {inverse_factor, factor}; }
};

constexpr Uniform uniform(std::uint8_t value) {
  return {exact_factors[value], exact_factors[255 - value]};
}

struct UniformColor {
  constexpr explicit UniformColor(Color color)
      : r(uniform(color.r)), g(uniform(color.g)), b(uniform(color.b)), a(uniform(color.a)) {}

  Uniform r, g, b, a;
};

}  // namespace softblit::detail
