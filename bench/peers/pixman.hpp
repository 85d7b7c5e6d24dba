// Our types as pixman's.
#pragma once

#include <pixman.h>

#include <map>
#include <memory>

#include <softblit/core.hpp>

namespace softblit::bench::pixman {

using Image = std::shared_ptr<pixman_image_t>;

inline Image wrap(Surface& surface, pixman_format_code_t format) {
  return {pixman_image_create_bits(format, surface.width(), surface.height(),
                                   reinterpret_cast<std::uint32_t*>(surface.data()),
                                   static_cast<int>(surface.stride())),
          pixman_image_unref};
}

/// pixman has no straight alpha: bgra32 is for those who know what to do with it.
inline const std::map<Format, pixman_format_code_t> formats = {
    {Format::bgra32, PIXMAN_a8r8g8b8}, {Format::bgra32_premul, PIXMAN_a8r8g8b8},
    {Format::bgrx32, PIXMAN_x8r8g8b8}, {Format::rgba32_premul, PIXMAN_a8b8g8r8},
    {Format::bgr24, PIXMAN_r8g8b8},    {Format::rgb24, PIXMAN_b8g8r8},
    {Format::rgb565, PIXMAN_r5g6b5},   {Format::alpha8, PIXMAN_a8},
};

inline Image wrap(Surface& surface) {
  return wrap(surface, formats.at(surface.format()));
}

inline pixman_color_t straight(Color color) {
  const auto wide = [](int channel) { return static_cast<std::uint16_t>(channel * 257); };
  return {wide(color.r), wide(color.g), wide(color.b), wide(color.a)};
}

inline pixman_color_t premultiplied(Color color) {
  const auto wide = [&](int channel) {
    return static_cast<std::uint16_t>(channel * color.a * 257 / 255);
  };
  return {wide(color.r), wide(color.g), wide(color.b), wide(255)};
}

inline Image solid(Color color) {
  const pixman_color_t wide = premultiplied(color);
  return {pixman_image_create_solid_fill(&wide), pixman_image_unref};
}

}  // namespace softblit::bench::pixman
