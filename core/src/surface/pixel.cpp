#include "surface/pixel.hpp"

#include <algorithm>

namespace softblit::detail {
namespace {

Color decode_565(std::uint32_t word) {
  const auto widen = [](std::uint32_t value, int bits) {
    return static_cast<std::uint8_t>(value << (8 - bits) | value >> (2 * bits - 8));
  };
  return {widen(word >> 11, 5), widen(word >> 5 & 63, 6), widen(word & 31, 5)};
}

}  // namespace

Color unpremultiply(Bgra pixel) {
  const Color c = unpack(pixel);
  if (c.a == 0) {
    return {0, 0, 0, 0};
  }
  const auto divide = [&](int value) {
    return static_cast<std::uint8_t>(std::min((value * 255 + c.a / 2) / c.a, 255));
  };
  return {divide(c.r), divide(c.g), divide(c.b), c.a};
}

Color decode(std::uint32_t raw, Format format) {
  switch (format) {
    case Format::bgra32:
      return unpack(raw);
    case Format::rgba32:
      return unpack(swap_red_blue(raw));
    case Format::bgra32_premul:
      return unpremultiply(raw);
    case Format::rgba32_premul:
      return unpremultiply(swap_red_blue(raw));
    case Format::bgrx32:
    case Format::bgr24:
      return unpack(raw | alpha_bits);
    case Format::rgb24:
      return unpack(swap_red_blue(raw) | alpha_bits);
    case Format::rgb565:
      return decode_565(raw);
    case Format::rgb565_swapped:
      return decode_565(swap_bytes(raw));
    default:
      return {255, 255, 255, static_cast<std::uint8_t>(raw)};
  }
}

}  // namespace softblit::detail
