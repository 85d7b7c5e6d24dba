// The public value types as text.
#include <charconv>
#include <ostream>
#include <string>

#include <softblit/core/blend.hpp>
#include <softblit/core/color.hpp>
#include <softblit/core/error.hpp>
#include <softblit/core/format.hpp>
#include <softblit/core/geometry.hpp>

#include "surface/find_by_name.hpp"

namespace softblit {

std::string_view to_string(Format format) {
  constexpr std::array<std::string_view, all_formats.size()> names = {
      "bgra32", "bgra32_premul", "bgrx32",         "rgba32", "rgba32_premul", "bgr24",
      "rgb24",  "rgb565",        "rgb565_swapped", "index8", "alpha8"};
  return names.at(static_cast<std::size_t>(format));
}

std::string_view to_string(Blend blend) {
  constexpr std::array<std::string_view, all_blends.size()> names = {
      "over",     "copy",   "under",  "atop",    "erase",      "mask",    "add",    "subtract",
      "multiply", "screen", "darken", "lighten", "difference", "bit_and", "bit_or", "bit_xor"};
  return names.at(static_cast<std::size_t>(blend));
}

Format parse_format(std::string_view name) {
  return detail::find_by_name("format", name, all_formats, [](Format f) { return to_string(f); });
}

Blend parse_blend(std::string_view name) {
  return detail::find_by_name("blend", name, all_blends, [](Blend b) { return to_string(b); });
}

Color parse_color(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
  const char* const end = digits.data() + digits.size();
  std::uint32_t rgb = 0;
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
    throw Error('"' + std::string(text) + "\" is not six hexadecimal digits, such as ff00ff");
  }
  const auto byte = [rgb](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
  return {byte(16), byte(8), byte(0)};
}

std::ostream& operator<<(std::ostream& out, Format format) {
  return out << to_string(format);
}

std::ostream& operator<<(std::ostream& out, Blend blend) {
  return out << to_string(blend);
}

std::ostream& operator<<(std::ostream& out, Point point) {
  return out << '(' << point.x << ", " << point.y << ')';
}

std::ostream& operator<<(std::ostream& out, Size size) {
  return out << size.w << 'x' << size.h;
}

std::ostream& operator<<(std::ostream& out, Rect rect) {
  return out << rect.size() << " at " << rect.position();
}

std::ostream& operator<<(std::ostream& out, Color color) {
  return out << '(' << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

}  // namespace softblit
