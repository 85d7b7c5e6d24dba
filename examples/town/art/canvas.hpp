// Painting with palette indices. It is all integer arithmetic, so every machine paints the same.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "colors.hpp"

namespace town {

/// From 0 to `limit` - 1: as good as random, but always the same for the same place.
constexpr int noise(int x, int y, int limit) {
  std::uint32_t bits = x * 0x9E3779B1U + y * 0x85EBCA77U + 0x51ED27U;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 12) * 0x297A2D39U;
  return static_cast<int>((bits >> 15) % limit);
}

/// One of a ramp's four shades.
constexpr int shade(int ramp, int level) {
  return ramp + std::clamp(level, 0, 3);
}

class Canvas {
 public:
  explicit Canvas(Size size) : pixels_(size, Format::index8, daylight_palette()) {}

  Rect bounds() const { return pixels_.bounds(); }

  int at(int x, int y) const {
    return bounds().contains({x, y}) ? std::to_integer<int>(pixels_.row(y)[x]) : clear;
  }

  /// `clear` leaves the pixel as it is.
  void dot(int x, int y, int index) {
    if (index != clear && bounds().contains({x, y})) {
      pixels_.row(y)[x] = static_cast<std::byte>(index);
    }
  }

  /// Paints `index_at(x, y)`, which count from the corner of `area`.
  void paint(Rect area, auto index_at) {
    for (int y = 0; y < area.h; ++y) {
      for (int x = 0; x < area.w; ++x) {
        dot(area.x + x, area.y + y, index_at(x, y));
      }
    }
  }

  void box(Rect area, int index) { fill(pixels_, area, daylight_palette()[index]); }
  void oval(Rect area, int index) { fill_ellipse(pixels_, area, daylight_palette()[index]); }
  void rounded(Rect area, int radius, int index) {
    fill_rounded_rect(pixels_, area, radius, daylight_palette()[index]);
  }

  /// A picture in letters. Each of `letters` stands for the index at its place in `indices`.
  void stamp(Point corner, std::string_view letters, std::initializer_list<int> indices,
             std::initializer_list<std::string_view> rows) {
    for (const std::string_view row : rows) {
      paint({corner.x, corner.y++, static_cast<int>(row.size()), 1}, [&](int x, int) {
        const std::size_t found = letters.find(row[x]);
        return found < indices.size() ? indices.begin()[found] : clear;
      });
    }
  }

  void outline(int index = ink) {
    const Surface shape = pixels_;
    draw_outline(pixels_, {0, 0}, shape, daylight_palette()[index]);
  }

  /// Shades the ground, where nothing has been painted.
  void ground_shadow(Rect area, int radius) {
    Canvas shape(area.size());
    shape.rounded(shape.bounds(), radius, ink);
    paint(area, [&](int x, int y) {
      return shape.at(x, y) != clear && at(area.x + x, area.y + y) == clear ? shadow : clear;
    });
  }

  /// With each pixel `zoom` wide and high, and still one byte.
  Surface zoomed(int zoom) const {
    Surface large({pixels_.width() * zoom, pixels_.height() * zoom}, Format::index8,
                  pixels_.palette());
    blit_scaled(large, large.bounds(), pixels_);
    return large;
  }

 private:
  Surface pixels_;
};

}  // namespace town
