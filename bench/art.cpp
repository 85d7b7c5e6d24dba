#include "art.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace softblit::bench {
namespace {

std::uint8_t byte(double value) {
  return static_cast<std::uint8_t>(static_cast<int>(value));
}

/// Never key_color, in any format.
Color shade(int n) {
  return {byte(n * 7 % 256), byte(16 + n * 3 % 240), byte(255 - n)};
}

Palette palette() {
  std::vector<Color> colors = {key_color};
  for (int n = 1; n < 256; ++n) {
    colors.push_back(shade(n));
  }
  return Palette(colors);
}

}  // namespace

Surface make_art(Art art, Size size, Format format) {
  if (art == Art::none) {
    return {};
  }
  Surface surface(size, format, palette());
  std::minstd_rand random(1);
  const double radius = std::min(size.w, size.h) / 2.0;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const double u = (2 * x + 1.0) / size.w - 1;
      const double v = (2 * y + 1.0) / size.h - 1;
      // About how many pixels inside the rim.
      const double depth = (1 - std::sqrt(u * u + v * v)) * radius;
      Color color = shade(1 + (x * 5 + y * 11) % 255);
      if (art == Art::soft) {
        color.a = byte(1 + (x * 3 + y * 2) % 254);
      } else if (art == Art::noisy) {
        color.a = byte(std::clamp(static_cast<int>(random() % 768) - 256, 0, 255));
      } else if (art == Art::disc) {
        color.a = byte(std::clamp(depth / 2, 0.0, 1.0) * 255);
      } else if (art == Art::keyed && depth < 0) {
        color = key_color;
      }
      surface.set_pixel({x, y}, color);
    }
  }
  return surface;
}

Surface make_canvas(Format format, Size size) {
  const Surface tile = make_art(Art::opaque, {120, 120}, format);
  Surface canvas(size, format, tile.palette());
  blit_tiled(canvas, canvas.bounds(), {0, 0}, tile);
  return canvas;
}

}  // namespace softblit::bench
