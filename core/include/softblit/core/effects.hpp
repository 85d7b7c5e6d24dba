// Colour effects on what is already drawn, on palettes, and around a source's shape.
// BlitOptions has those that go with one draw: flash, palette and remap.
#pragma once

#include <cstdint>

#include <softblit/core/blit.hpp>

namespace softblit {

/// A change of colour, for dusk, night and fades. The steps go in this order, on straight red,
/// green and blue, and each result stays within 0 to 255. Alpha is neither used nor changed.
struct Grade {
  /// How far each colour moves towards its own brightness.
  std::uint8_t greyscale = 0;
  Color multiply = {255, 255, 255};
  Color add = {0, 0, 0};
  Color subtract = {0, 0, 0};
  /// Look-up tables: red `r` becomes `curves[r].r`, and so on. Give it all 256 entries, or none.
  Palette curves = {};
  /// Ordered dither, when the pixels are 565.
  bool dither = false;

  /// Moves every colour towards `color`, as far as its alpha says.
  static Grade fade(Color color);

  friend bool operator==(const Grade&, const Grade&) = default;
};

/// Grades the pixels of `area`. On index8 each takes the nearest entry; it is far cheaper, and
/// exact, to grade the palette.
void grade(const MutView& dst, Rect area, const Grade& how);

Palette graded(const Palette& palette, const Grade& how);

/// The palette with its `count` entries from `first` on moved `steps` places up, wrapping round.
/// Throws Error unless those entries exist.
Palette cycled(const Palette& palette, int first, int count, int steps);

/// Draws `color` on each pixel that the source at `at` would not cover, but whose left, right,
/// upper or lower neighbour it would. A source covers where it is not keyed and is at least half
/// opaque. The blend, opacity, tint and dither apply to the outline, and the key, orient, palette
/// and remap to the source.
void draw_outline(const MutView& dst, Point at, const View& source, Color color,
                  const BlitOptions& options = {});
void draw_outline(const MutView& dst, Point at, const Sprite& source, Color color,
                  const BlitOptions& options = {});

}  // namespace softblit
