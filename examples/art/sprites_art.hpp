// The pictures of the sprites example: painted by formula, or cut from a sheet.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "paint.hpp"

namespace art {

inline Surface night_sky(Size size, Format format) {
  const Surface sky = paint(size, Format::bgrx32, [](double u, double v) {
    const double dusk = (v + 1) * (v + 1) / 4;
    const double ridge = 0.72 - 0.1 * std::sin(u * 4 + 1) - 0.04 * std::sin(u * 11);
    return v > ridge ? rgb(0.04, 0.05, 0.1)
                     : rgb(0.05 + dusk * 0.6, 0.07 + dusk * 0.2, 0.25 + dusk * 0.1);
  });
  return convert(sky, format, {.dither = true, .palette = Palette::standard()});
}

/// A cut stone with no alpha, on the key colour.
inline Surface gem(double r, double g, double b) {
  return paint({16, 20}, Format::bgrx32, [=](double u, double v) {
    const double reach = std::abs(u) + std::abs(v);
    const double light =
        reach < 0.45 ? 1.15 : 0.75 - std::copysign(0.15, u) - std::copysign(0.18, v);
    return reach > 1 ? magenta : rgb(r * light, g * light, b * light);
  });
}

/// Translucent all over.
inline Surface bubble(int side) {
  return paint({side, side}, Format::bgra32_premul, [=](double u, double v) {
    const double radius = std::hypot(u, v);
    const double shine = std::max(0.0, 0.9 - 4 * std::hypot(u + 0.4, v + 0.45));
    const double edge = std::clamp((1 - radius) * side / 2, 0.0, 1.0);
    return rgb(0.7 + shine, 0.9, 1, edge * (0.06 + 0.5 * std::pow(radius, 6) + shine));
  });
}

/// Only alpha, for a tint to colour.
inline Surface spark() {
  return paint({21, 21}, Format::alpha8, [](double u, double v) {
    return rgb(1, 1, 1, 1.15 * (1 - std::sqrt(std::abs(u)) * 0.9 - std::sqrt(std::abs(v)) * 0.9));
  });
}

/// Grey and opaque, with a smooth rim.
inline Surface ball(int side) {
  return paint({side, side}, Format::bgra32, [=](double u, double v) {
    const double light = 1.1 - 0.55 * std::hypot(u + 0.35, v + 0.4);
    return rgb(light, light, light, (1 - std::hypot(u, v)) * side / 2);
  });
}

/// Adds the separate figures of a sheet to `figures`, by cutting along empty rows and columns.
inline void cut_figures(const View& sheet, std::vector<Sprite>& figures, bool by_rows = true,
                        bool tried_other_way = false) {
  const int count = by_rows ? sheet.height() : sheet.width();
  const auto lines = [&](int first, int number) {
    return sheet.sub(by_rows ? Rect{0, first, max_side, number} : Rect{first, 0, number, max_side});
  };
  const auto is_empty = [](const View& line) {
    for (int i = 0; i < line.width() * line.height(); ++i) {
      if (line.pixel({i % line.width(), i / line.width()}).a != 0) {
        return false;
      }
    }
    return true;
  };
  for (int first = 0, end = 0; first < count; first = ++end) {
    while (end < count && !is_empty(lines(end, 1))) {
      ++end;
    }
    const bool uncut = end - first == count;
    if (uncut && tried_other_way) {
      figures.emplace_back(sheet);
    } else if (end > first) {
      cut_figures(lines(first, end - first), figures, !by_rows, true);
    }
  }
}

}  // namespace art
