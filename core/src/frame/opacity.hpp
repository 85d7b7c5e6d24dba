#pragma once

#include "frame/stamp.hpp"
#include "sprite/data.hpp"

namespace softblit::detail {

/// What a stamp hides, on one destination, when its tint is opaque.
struct Opacity {
  Opacity() = default;
  Opacity(const Stamp& stamp, const View& dst);

  /// For a plain blit of a sprite: the sprite, oriented.
  const SpriteData* sprite = nullptr;
  /// The share of its area, out of `whole`, where the result owes nothing to what was there. Short
  /// of the whole, those are the sprite's opaque pixels.
  int hidden = 0;
  /// It changes nothing where the sprite is keyed or clear.
  bool skips_clear = false;

  static constexpr int whole = 256;
};

}  // namespace softblit::detail
