// A transform's source: a View or a Sprite, laid down as its options say, to read in any order.
#pragma once

#include <softblit/core/surface.hpp>

#include "draw/pipeline.hpp"
#include "simd/sampling.hpp"

namespace softblit::detail {

class Picture {
 public:
  /// Copies the view if it shares memory with `dst`.
  Picture(const View& view, Orient orient, const View& dst);
  Picture(const Sprite& sprite, Orient orient, const View& dst);

  Grid grid;
  Source source;

 private:
  Surface copy_;
};

/// Pixels of any format that a transform has sampled, on their way to a pipeline.
struct alignas(64) Tile {
  static constexpr int capacity = 2048;

  /// The distance between rows of that width, in pixels. Whole vectors fit it.
  static constexpr int pitch(int width) {
    return (width + pitch_step - 1) / pitch_step * pitch_step;
  }

  MutRows rows(int width, int bytes) {
    return {reinterpret_cast<std::byte*>(pixels.data()), std::ptrdiff_t{pitch(width)} * bytes};
  }

  std::array<Bgra, capacity + pitch_step> pixels;
};

/// Draws `pixels` on `area`, which is inside `dst`.
inline void draw_area(const Pipeline& pipeline, const MutView& dst, Rect area, MutRows pixels) {
  pipeline.draw(Block{rows_at(dst, area.position()), {pixels.first, pixels.stride}, area.w, area.h},
                root_position(dst, area.position()));
}

/// Readies a picture's pixels for filtering, which needs four premultiplied channels and no key.
class Filtering {
 public:
  Filtering(const MutView& dst, const Source& source, const BlitOptions& options);

  /// The first `count` pixels of `raw`, ready to mix. They are in `raw` itself or in `spare`.
  Bgra* prepare(Tile& raw, Tile& spare, int count) const;

  /// Draws mixed pixels.
  const Pipeline& pipeline() const { return pipeline_; }

 private:
  /// Empty if the pixels can be mixed as they are.
  std::optional<Pipeline> loader_;
  bool keyed_;
  Pipeline pipeline_;
};

}  // namespace softblit::detail
