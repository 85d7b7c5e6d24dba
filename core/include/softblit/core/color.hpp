#pragma once

#include <cstdint>
#include <iosfwd>

namespace softblit {

/// A colour with straight (not premultiplied) alpha.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

/// Prints "(255, 0, 0, 128)".
std::ostream& operator<<(std::ostream& out, Color color);

}  // namespace softblit
