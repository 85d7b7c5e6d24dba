// The pictures of the ufo example.
#pragma once

#include <random>

#include "paint.hpp"

namespace art {

/// A town under the moon.
inline Surface skyline(Size size) {
  Surface picture = paint(size, Format::bgrx32, [&](double u, double v) {
    const double moon = std::hypot((u - 0.62) * size.w / size.h, v + 0.58);
    const double glow = 0.3 * std::exp(-5 * moon);
    const double dusk = (v + 1) * (v + 1) / 4;
    if (v > 0.5 + 0.08 * std::sin(u * 3.5) + 0.03 * std::sin(u * 9)) {
      return rgb(0.13, 0.12, 0.27);
    }
    return moon < 0.14
               ? rgb(0.97, 0.95, 0.82)
               : rgb(0.03 + 0.5 * dusk + glow, 0.05 + 0.2 * dusk + glow, 0.2 + 0.2 * dusk + glow);
  });

  std::mt19937 random(7);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int star = 0; star < 120; ++star) {
    const Color light = rgb(1, 1, 1, below(100) / 100.0);
    fill(picture, {below(size.w), below(size.h * 3 / 5), 1, 1}, light);
  }
  for (Rect house; house.x < size.w; house.x += house.w + below(3)) {
    house.w = 13 + 5 * below(4);
    house.h = 16 + 7 * below(6);
    house.y = size.h - house.h;
    fill(picture, house, rgb(0.04, 0.04, 0.1));
    for (int y = house.y + 4; y < size.h - 3; y += 7) {
      for (int x = house.x + 3; x < house.right() - 3; x += 5) {
        fill(picture, {x, y, 2, 3}, below(3) == 0 ? rgb(1, 0.82, 0.4) : rgb(0.12, 0.12, 0.22));
      }
    }
  }
  return picture;
}

/// A flying saucer with no alpha, on magenta. Each of three phases lights other lamps.
inline Surface saucer(int phase) {
  return paint({56, 28}, Format::bgr24, [=](double u, double v) {
    for (int lamp = 0; lamp < 7; ++lamp) {
      const double lamp_u = (lamp - 3) * 0.26;
      if (std::hypot(u - lamp_u, (v - 0.52 + 0.34 * lamp_u * lamp_u) / 2) < 0.06) {
        return lamp % 3 == phase ? rgb(1, 0.95, 0.35) : rgb(0.55, 0.15, 0.15);
      }
    }
    if (std::hypot(u / 0.42, (v + 0.05) / 0.9) < 1 && v < 0.12 - 0.7 * u * u) {
      const double shine = std::max(0.0, 0.8 - 3 * std::hypot(u + 0.16, (v + 0.55) / 2));
      return rgb(0.2 + shine, 0.65 + shine, 0.75 + shine);
    }
    if (std::hypot(u, (v - 0.3) / 0.55) < 1) {
      const double light = (v < 0.66 - 0.34 * u * u ? 0.8 : 0.45) - 0.2 * u - 0.15 * v;
      return rgb(light * 0.92, light * 0.95, light);
    }
    return magenta;
  });
}

}  // namespace art
