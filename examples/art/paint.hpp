// Painting pictures by formula, so that the examples need no files.
#pragma once

#include <algorithm>
#include <cmath>

#include <softblit/core.hpp>

namespace art {

using namespace softblit;

inline constexpr Color magenta = {255, 0, 255};

/// From 0..1 to a channel's 0..255.
inline std::uint8_t level(double share) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

inline Color rgb(double r, double g, double b, double a = 1) {
  return {level(r), level(g), level(b), level(a)};
}

/// Each pixel is `color(u, v)`, with u and v from -1 to 1 across the picture.
template <class Shader>
Surface paint(Size size, Format format, Shader color) {
  Surface picture(size, format);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      picture.set_pixel({x, y}, color((2 * x + 1.0) / size.w - 1, (2 * y + 1.0) / size.h - 1));
    }
  }
  return picture;
}

}  // namespace art
