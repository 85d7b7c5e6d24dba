// A transform's source: a View or a Sprite, laid down as its options say, to read in any order.
#pragma once

#include <cstdlib>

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

  /// How many rows of that width it holds.
  static constexpr int height(int width) { return capacity / pitch(width); }

  MutRows rows(int width, int bytes) {
    return {reinterpret_cast<std::byte*>(pixels.data()), std::ptrdiff_t{pitch(width)} * bytes};
  }

  std::array<Bgra, capacity + 2 * pitch_step> pixels;
};

/// Draws `pixels` on `area`, which is inside `dst`.
inline void draw_area(const Pipeline& pipeline, const MutView& dst, Rect area, MutRows pixels) {
  pipeline.draw(Block{rows_at(dst, area.position()), {pixels.first, pixels.stride}, area.w, area.h},
                root_position(dst, area.position()));
}

/// Takes a transform's samples to the destination, a Tile's worth at a time.
class Outlet {
 public:
  /// `bytes` is the size of a sample. Some samplers fetch the tile below as they write, which is
  /// quicker than waiting for it all at once.
  Outlet(const MutView& dst, const Pipeline& pipeline, int bytes, bool sampler_fetches = false)
      : dst_(dst),
        pipeline_(pipeline),
        bytes_(bytes),
        direct_(pipeline.only_moves_bits()),
        fetches_(!direct_ || !sampler_fetches) {}

  /// Draws on `area`, which is inside the destination, what `sample(MutRows)` writes.
  template <class Sample>
  void draw(Rect area, Sample sample) {
    const MutRows target = rows_at(dst_, area.position());
    if (fetches_) {
      // It arrives while the source is read.
      fetch_rows({target.first, target.stride}, row_bytes(area.w, dst_.format()), area.h);
    }
    const MutRows samples = direct_ ? target : tile_.rows(area.w, bytes_);
    sample(samples);
    if (!direct_) {
      draw_area(pipeline_, dst_, area, samples);
    }
  }

 private:
  const MutView& dst_;
  const Pipeline& pipeline_;
  int bytes_;
  /// The samples need nothing done to them, and are written in place.
  bool direct_;
  bool fetches_;
  Tile tile_;
};

/// Starts `part` of a source on its way to the cache, unless the source is small enough to be there
/// already, or the part is so large that little of it can be in use. It must be inlined.
HWY_INLINE void fetch_source(const Grid& source, Rect part) {
  const auto area = [](Size size) { return std::int64_t{size.w} * size.h; };
  if (area(source.size) * source.bytes <= 128 * 1024 || area(part.size()) > 5 * Tile::capacity) {
    return;
  }
  const std::byte* lowest = source.at(source.x_step < 0 ? part.x + part.w - 1 : part.x,
                                      source.y_step < 0 ? part.y + part.h - 1 : part.y);
  const bool turned = std::abs(source.x_step) != source.bytes;
  fetch_rows({lowest, std::abs(turned ? source.x_step : source.y_step)},
             std::ptrdiff_t{turned ? part.h : part.w} * source.bytes, turned ? part.w : part.h);
}

/// Readies a picture's pixels for filtering, which needs four premultiplied channels and no key.
class Filtering {
 public:
  Filtering(const MutView& dst, const Source& source, const BlitOptions& options);

  /// Whether pixels can be mixed just as they are.
  bool is_ready() const { return !loader_; }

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
