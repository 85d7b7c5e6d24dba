#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>

namespace softblit {

/// A colour with straight (not premultiplied) alpha.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

/// The opaque colour that "RRGGBB" or "#RRGGBB" stands for. Throws Error for any other text.
Color parse_color(std::string_view text);

/// Prints "(255, 0, 0, 128)".
std::ostream& operator<<(std::ostream& out, Color color);

}  // namespace softblit
