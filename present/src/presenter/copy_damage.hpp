#pragma once

#include <cstring>
#include <span>

#include <softblit/core/surface.hpp>

namespace softblit::detail {

/// Brings `copy` up to date with the damaged parts of `frame`, bit for bit. It takes the frame's
/// size, format and palette, which change only when all of the frame is damaged.
inline void copy_damage(Surface& copy, const View& frame, std::span<const Rect> damage) {
  if (copy.size() != frame.size() || copy.format() != frame.format()) {
    copy = Surface(frame.size(), frame.format());
  }
  copy.set_palette(frame.palette());
  const std::size_t pixel_bytes = bytes_per_pixel(frame.format());
  for (const Rect area : damage) {
    for (int y = area.y; y < area.bottom(); ++y) {
      std::memmove(copy.data() + y * copy.stride() + area.x * pixel_bytes,
                   frame.data() + y * frame.stride() + area.x * pixel_bytes, area.w * pixel_bytes);
    }
  }
}

}  // namespace softblit::detail
