// Our types as Blend2D's.
#pragma once

#include <blend2d/blend2d.h>

#include <softblit/core.hpp>

namespace softblit::bench::blend2d {

inline BLImage wrap(Surface& surface, BLFormat format) {
  BLImage image;
  image.create_from_data(surface.width(), surface.height(), format, surface.data(),
                         surface.stride());
  return image;
}

inline BLRgba32 rgba(Color color) {
  return BLRgba32(color.r, color.g, color.b, color.a);
}

}  // namespace softblit::bench::blend2d
