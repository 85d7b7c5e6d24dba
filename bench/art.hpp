// The pictures that the benchmarks draw.
#pragma once

#include <softblit/core.hpp>

namespace softblit::bench {

inline constexpr Size canvas_size = {1920, 1080};
inline constexpr Color key_color = {255, 0, 255};

enum class Art {
  none,
  opaque,
  /// Alpha varies everywhere, and is never 0 or 255.
  soft,
  /// Each pixel is clear, opaque or in between, at random.
  noisy,
  /// Opaque inside, with a smooth rim and clear corners.
  disc,
  /// Opaque inside, with corners of key_color. On index8 that is index 0.
  keyed,
};

/// index8 pictures all have one palette of 256 opaque colours, and use the whole of it.
Surface make_art(Art art, Size size, Format format);

/// Opaque art, quickly made at any size.
Surface make_canvas(Format format, Size size = canvas_size);

}  // namespace softblit::bench
