#pragma once

#include <array>
#include <cstdint>

#include "image/codec.hpp"

namespace softblit::detail {

/// The values of biCompression.
enum class BmpCompression : std::uint32_t {
  none,
  rle8,
  rle4,
  bit_fields,
  jpeg,
  png,
  alpha_bit_fields,
};

/// Where red, green, blue and alpha lie in a pixel.
using BmpMasks = std::array<std::uint32_t, 4>;

inline constexpr BmpMasks rgb565_masks = {0xF800, 0x07E0, 0x001F, 0};
inline constexpr BmpMasks bgrx32_masks = {0xFF0000, 0xFF00, 0xFF, 0};
inline constexpr BmpMasks bgra32_masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};

// The sizes of the headers, in bytes.
inline constexpr std::uint32_t bmp_file_header = 14;
inline constexpr std::uint32_t bmp_core_header = 12;
inline constexpr std::uint32_t bmp_info_header = 40;
inline constexpr std::uint32_t bmp_v5_header = 124;

/// Rows are padded to four bytes.
constexpr std::size_t bmp_row_bytes(int width, int bits) {
  return (static_cast<std::size_t>(width) * bits + 31) / 32 * 4;
}

/// What any version of the headers says.
struct BmpHeader {
  Size size;
  bool top_down = false;
  int bits = 0;
  BmpCompression compression = BmpCompression::none;
  BmpMasks masks{};
  Palette palette;

  /// Which row of the picture is the nth in the file.
  int row(int nth) const { return top_down ? nth : size.h - 1 - nth; }
};

/// Whether the bytes start as a DIB does. It has no signature.
bool is_packed_dib(std::span<const std::byte> start);

/// These leave `input` at the pixels.
BmpHeader read_bmp_header(Input& input, const LoadOptions& options);
BmpHeader read_dib_header(Input& input, const LoadOptions& options);

/// A little-endian number of up to four bytes.
inline std::uint32_t little_endian(std::span<const std::byte> bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    value |= static_cast<std::uint32_t>(bytes[i]) << 8 * i;
  }
  return value;
}

}  // namespace softblit::detail
