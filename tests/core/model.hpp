// docs/arithmetic.md as plain scalar code. It shares nothing with the engine but the public types.
#pragma once

#include <array>
#include <optional>

#include <softblit/core.hpp>

namespace softblit::model {

/// Red, green, blue and alpha.
using Channels = std::array<int, 4>;

/// round(a * b / 255)
int mul(int a, int b);

/// A source pixel that is on its way to the destination.
struct Texel {
  Channels premultiplied{};
  /// If it came from straight alpha: its colour, which a plain copy keeps.
  std::optional<Color> straight = {};
  /// If it came from a palette: that palette, and the index.
  const Palette* palette = nullptr;
  std::uint8_t index = 0;
};

/// The pixel at `at` of the source as the options orient and recolour it, or nothing if it is
/// keyed.
std::optional<Texel> read(const View& source, Point at, const BlitOptions& options);

/// Flashes, tints, blends and stores one pixel.
void put(const MutView& dst, Point at, const Texel& texel, const BlitOptions& options);

void blit(const MutView& dst, Point at, const View& source, const BlitOptions& options);
void fill(const MutView& dst, Rect area, Color color, Blend blend);

}  // namespace softblit::model
