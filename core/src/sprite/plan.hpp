#pragma once

#include <optional>

#include "draw/pipeline.hpp"
#include "sprite/data.hpp"

namespace softblit::detail {

/// How a sprite is drawn with some options on some format, worked out once for any number of draws.
/// It borrows the sprite and the palettes, and takes no notice of `options.orient`.
class SpritePlan {
 public:
  SpritePlan(const View& dst, const SpriteData& sprite, const BlitOptions& options);

  /// Draws what lies in `area` of the sprite at `at`. The area is inside both, and is not empty.
  void draw(const MutView& dst, Rect area, Point at) const;

 private:
  /// The drawing of one layer.
  struct Pass {
    Pass(const View& dst, const Source& source, const BlitOptions& options, const std::byte* stored)
        : pipeline(dst, source, options), pixels(stored), bytes(bytes_per_pixel(source.format)) {}

    Pipeline pipeline;
    const std::byte* pixels;
    int bytes;
  };
  class Placed;

  const SpriteData& sprite_;
  std::optional<Pass> opaque_;
  std::optional<Pass> mixed_;
  std::optional<Pipeline> clear_;
};

}  // namespace softblit::detail
