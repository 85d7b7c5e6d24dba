// Our types as Blend2D's.
#pragma once

#include <blend2d/blend2d.h>

#include <memory>

#include <softblit/core.hpp>

namespace softblit::bench::blend2d {

inline BLImage wrap(Surface& surface, BLFormat format) {
  BLImage image;
  image.create_from_data(surface.width(), surface.height(), format, surface.data(),
                         surface.stride());
  return image;
}

/// A context that draws on an opaque `canvas`.
inline std::shared_ptr<BLContext> context_for(Surface& canvas) {
  BLImage image = wrap(canvas, BL_FORMAT_PRGB32);
  return std::make_shared<BLContext>(image);
}

inline BLRectI box_of(Rect area) {
  return {area.x, area.y, area.w, area.h};
}

inline BLRgba32 rgba(Color color) {
  return BLRgba32(color.r, color.g, color.b, color.a);
}

}  // namespace softblit::bench::blend2d
