#pragma once

#include <optional>

#include <softblit/core/key.hpp>
#include <softblit/core/surface.hpp>

namespace softblit {

struct ConvertOptions {
  /// Keyed pixels become transparent. In a format with no alpha they take the key's colour, and
  /// any other pixel that would get that value moves one step in blue.
  std::optional<Key> key = {};
  /// Ordered dither into 565, and error diffusion into index8.
  bool dither = false;
  /// Error diffusion into 565 too. It hides banding better, but shimmers in an animation.
  bool diffuse = false;
  /// For index8: the palette to use. If it is empty, one is built for the picture.
  Palette palette = {};
  /// For index8: the most colours that a built palette may have, from 2 to 256.
  int max_colors = 256;
};

/// A copy of `source` in another format. Straight alpha that stays straight loses nothing, and
/// nor does a picture of few enough colours that becomes index8.
Surface convert(const View& source, Format format, const ConvertOptions& options = {});

/// A palette for `source`: its own colours if it has at most `max_colors`, and otherwise ones
/// chosen to keep the squared error small. Throws Error unless `max_colors` is from 2 to 256.
Palette build_palette(const View& source, int max_colors = 256);

}  // namespace softblit
