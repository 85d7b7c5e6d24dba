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
  HWY_INLINE void draw(const MutView& dst, Rect area, Point at) const {
    if (has_runs_or_gaps_) {
      draw_runs_and_gaps(dst, area, at);
    }
    if (!sprite_.box.empty()) {
      draw_box(dst, area, at);
    }
  }

 private:
  /// The drawing of one layer.
  struct Pass {
    Pass(const View& dst, const Source& source, const BlitOptions& options, const std::byte* stored)
        : pipeline(dst, source, options), pixels(stored), bytes(bytes_per_pixel(source.format)) {}

    Pipeline pipeline;
    const std::byte* pixels;
    std::ptrdiff_t bytes;
  };
  class Placed;

  void draw_runs_and_gaps(const MutView& dst, Rect area, Point at) const;

  HWY_INLINE void draw_box(const MutView& dst, Rect area, Point at) const {
    const Rect box = {sprite_.box.x + at.x, sprite_.box.y + at.y, sprite_.box.w, sprite_.box.h};
    const Point from = {std::max(box.x, area.x), std::max(box.y, area.y)};
    const Size size = {std::min(box.x + box.w, area.x + area.w) - from.x,
                       std::min(box.y + box.h, area.y + area.h) - from.y};
    if (!size.empty()) {
      const Pass& pass = mixed_ ? *mixed_ : *opaque_;
      const std::ptrdiff_t stride = box.w * pass.bytes;
      const std::byte* first =
          pass.pixels + (from.y - box.y) * stride + (from.x - box.x) * pass.bytes;
      pass.pipeline.draw(Block{rows_at(dst, from), {first, stride}, size.w, size.h},
                         root_position(dst, from));
    }
  }

  const SpriteData& sprite_;
  bool has_runs_or_gaps_;
  std::optional<Pass> opaque_;
  std::optional<Pass> mixed_;
  std::optional<Pipeline> clear_;
};

}  // namespace softblit::detail
