// Our types as pixman's.
#pragma once

#include <pixman.h>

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

inline Image wrap(Surface& surface) {
  switch (surface.format()) {
    case Format::bgrx32:
      return wrap(surface, PIXMAN_x8r8g8b8);
    case Format::rgb565:
      return wrap(surface, PIXMAN_r5g6b5);
    case Format::alpha8:
      return wrap(surface, PIXMAN_a8);
    default:
      return wrap(surface, PIXMAN_a8r8g8b8);
  }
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
