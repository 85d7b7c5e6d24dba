#pragma once

#include <cstdint>
#include <optional>

#include <softblit/core/blend.hpp>
#include <softblit/core/index_map.hpp>
#include <softblit/core/key.hpp>
#include <softblit/core/orient.hpp>
#include <softblit/core/sprite.hpp>
#include <softblit/core/view.hpp>

namespace softblit {

/// How a scaled or turned source is sampled.
enum class Filter {
  nearest,   ///< The pixel under each centre: crisp.
  bilinear,  ///< The four around it: smooth. Keyed pixels count as transparent.
};

/// How a source is drawn. The options combine freely.
struct BlitOptions {
  Blend blend = Blend::over;
  std::uint8_t opacity = 255;
  /// Multiplies each channel of the source, alpha included.
  Color tint = {255, 255, 255};
  std::optional<Key> key = {};
  Orient orient = Orient::none;
  Filter filter = Filter::nearest;
  /// Ordered dither, when the destination is 565.
  bool dither = false;
  /// Before the tint, moves the source's colours towards this one, as far as its alpha says.
  Color flash = {0, 0, 0, 0};
  /// For an index8 source: colours to draw it in instead of its own, and other indices to draw.
  /// The key still sees the source as it is.
  Palette palette = {};
  IndexMap remap = {};

  friend bool operator==(const BlitOptions&, const BlitOptions&) = default;
};

/// Options that draw a source's shape in one colour, as for a shadow.
inline BlitOptions silhouette(Color color) {
  return {.opacity = color.a, .flash = {color.r, color.g, color.b}};
}

/// Draws `source`, once it is oriented, with its top left corner at `at`, clipped to `dst`.
/// A source that overlaps the destination reads as it was before the call.
void blit(const MutView& dst, Point at, const View& source, const BlitOptions& options = {});

/// Gives the pixels that the sprite's view would, with the key that it was built with. A further
/// key in `options` sees translucent pixels as the sprite holds them: premultiplied.
void blit(const MutView& dst, Point at, const Sprite& source, const BlitOptions& options = {});

/// Draws `color` on every pixel of `area` that is inside `dst`.
void fill(const MutView& dst, Rect area, Color color, Blend blend = Blend::over);

}  // namespace softblit
