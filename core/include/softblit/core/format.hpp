#pragma once

#include <array>
#include <iosfwd>
#include <string_view>

namespace softblit {

/// How a pixel lies in memory, named by byte order.
enum class Format {
  bgra32,
  bgra32_premul,
  bgrx32,  ///< The fourth byte is ignored, and unspecified after a draw. GDI's 32-bit format.
  rgba32,
  rgba32_premul,
  bgr24,
  rgb24,
  rgb565,          ///< A little-endian 16-bit word, with red in the top five bits.
  rgb565_swapped,  ///< The same word, big-endian.
  index8,          ///< An index into a Palette.
  alpha8,          ///< White with this alpha, so a tint colours it.
};

inline constexpr std::array all_formats = {
    Format::bgra32,         Format::bgra32_premul, Format::bgrx32, Format::rgba32,
    Format::rgba32_premul,  Format::bgr24,         Format::rgb24,  Format::rgb565,
    Format::rgb565_swapped, Format::index8,        Format::alpha8,
};

constexpr int bytes_per_pixel(Format format) {
  // A hexadecimal digit for each format, the first one lowest.
  return static_cast<int>(0x11'22'33'44444 >> 4 * (static_cast<int>(format) & 15) & 15);
}

/// Whether the format can hold a pixel that is not opaque. index8 can, through its palette.
constexpr bool has_alpha(Format format) {
  const int bytes = bytes_per_pixel(format);
  return bytes == 1 || (bytes == 4 && format != Format::bgrx32);
}

/// The enumerator's name, such as "rgb565".
std::string_view to_string(Format format);
std::ostream& operator<<(std::ostream& out, Format format);

/// The format of that name. Throws an Error that lists the names if there is none.
Format parse_format(std::string_view name);

}  // namespace softblit
