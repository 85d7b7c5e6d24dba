// One pixel at a time: for keys, fill colours, palettes and View::pixel.
#pragma once

#include <bit>
#include <cstdint>

#include <softblit/core/color.hpp>
#include <softblit/core/format.hpp>

namespace softblit::detail {

static_assert(std::endian::native == std::endian::little, "softblit needs a little-endian CPU");

/// Four 8-bit channels, with blue in the low byte: a bgra32 or bgra32_premul pixel.
using Bgra = std::uint32_t;

inline constexpr Bgra alpha_bits = 0xFF000000;
inline constexpr Bgra color_bits = 0x00FFFFFF;
inline constexpr Bgra opaque_white = 0xFFFFFFFF;

/// round(a * b / 255)
constexpr std::uint8_t mul(unsigned a, unsigned b) {
  return static_cast<std::uint8_t>((a * b + 128) * 257 >> 16);
}

/// Channel by channel, alpha included.
constexpr Color mul(Color a, Color b) {
  return {mul(a.r, b.r), mul(a.g, b.g), mul(a.b, b.b), mul(a.a, b.a)};
}

constexpr Bgra pack(Color c) {
  return Bgra{c.b} | Bgra{c.g} << 8 | Bgra{c.r} << 16 | Bgra{c.a} << 24;
}

constexpr Color unpack(Bgra pixel) {
  return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24)};
}

constexpr Bgra swap_red_blue(Bgra pixel) {
  return (pixel & 0xFF00FF00) | std::rotl(pixel & 0x00FF00FF, 16);
}

constexpr Bgra premultiply(Color c) {
  return pack({mul(c.r, c.a), mul(c.g, c.a), mul(c.b, c.a), c.a});
}

Color unpremultiply(Bgra pixel);

/// Whether the format keeps colours apart from their alpha.
constexpr bool is_straight(Format format) {
  return format == Format::bgra32 || format == Format::rgba32 || format == Format::index8;
}

constexpr bool is_565(Format format) {
  return bytes_per_pixel(format) == 2;
}

constexpr std::uint32_t swap_bytes(std::uint32_t word) {
  return (word >> 8 & 0xFF) | (word & 0xFF) << 8;
}

constexpr std::uint32_t encode_565(Color color) {
  const Color c = unpack(premultiply(color));
  return mul(c.r, 31) << 11 | mul(c.g, 63) << 5 | mul(c.b, 31);
}

/// The bytes that hold `color`, as a little-endian number. Not for index8.
constexpr std::uint32_t encode(Color color, Format format) {
  switch (format) {
    case Format::bgra32:
      return pack(color);
    case Format::rgba32:
      return swap_red_blue(pack(color));
    case Format::bgra32_premul:
    case Format::bgrx32:
    case Format::bgr24:
      return premultiply(color);
    case Format::rgba32_premul:
    case Format::rgb24:
      return swap_red_blue(premultiply(color));
    case Format::rgb565:
      return encode_565(color);
    case Format::rgb565_swapped:
      return swap_bytes(encode_565(color));
    default:
      return color.a;
  }
}

/// The colour that those bytes hold. Not for index8.
Color decode(std::uint32_t raw, Format format);

}  // namespace softblit::detail
