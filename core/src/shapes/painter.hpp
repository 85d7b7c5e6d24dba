#pragma once

#include <array>
#include <cstring>
#include <functional>

#include "draw/pipeline.hpp"
#include "shapes/commands.hpp"
#include "shapes/range.hpp"
#include "surface/pixel_size.hpp"

namespace softblit::detail {

/// A coverage from 0 to 1, out of 255.
inline std::uint8_t to_byte(double coverage) {
  return static_cast<std::uint8_t>((static_cast<int>(coverage * 510) + 1) >> 1);
}

/// Single pixels, too scattered to be worth a run each.
struct Dots {
  static constexpr std::size_t capacity = 256;

  /// Both coordinates in one number. Adding two such numbers adds the points.
  static std::uint32_t place(std::int64_t x, std::int64_t y) {
    return static_cast<std::uint32_t>(x + y * 0x10000);
  }
  static Point point(std::uint32_t place) {
    return {static_cast<int>(place & 0xFFFF), static_cast<int>(place >> 16)};
  }

  std::array<std::uint32_t, capacity> places;
  /// Out of 255.
  std::array<std::uint8_t, capacity> coverage;
};

/// Takes the pieces of a shape, and hands them to the kernels in batches. Pieces lie inside the
/// destination and do not overlap. `finish` draws those that are still waiting.
class Painter {
 public:
  Painter(const MutView& dst, const Ink& ink)
      : dst_(dst),
        ink_(ink),
        solid_pipeline_(dst, ink.color, ink.blend),
        pixel_bytes_(bytes_per_pixel(dst.format())),
        dithers_(ink.dither && is_565(dst.format())) {}

  /// A rectangle that is wholly covered. It may be empty.
  void block(Range columns, Range rows) const;

  /// A piece of a row that is wholly covered. It may be empty.
  void solid(Range columns, std::int64_t y) {
    if (columns.empty()) {
      return;
    }
    if (columns.size() <= short_run && continues_coverage(columns, y) &&
        edges_.pixels + short_run <= coverage_.size()) {
      std::memset(&coverage_[edges_.pixels], 255, short_run);
      edges_.pixels += static_cast<std::uint32_t>(columns.size());
      coverage_end_.x = static_cast<int>(columns.end);
      return;
    }
    if (solids_.full()) {
      draw_solids();
    }
    add(solids_, columns, y);
  }

  /// A piece of a row that is partly covered, not empty and no wider than a strip. The caller
  /// stores each pixel's coverage, out of 255, at the address that this returns.
  std::uint8_t* partial(Range columns, std::int64_t y) {
    const auto count = static_cast<std::uint32_t>(columns.size());
    if (edges_.full() || edges_.pixels + count > coverage_.size()) {
      draw_edges();
    }
    if (continues_coverage(columns, y)) {
      edges_.pixels += count;
    } else {
      add(edges_, columns, y);
    }
    coverage_end_ = {static_cast<int>(columns.end), static_cast<int>(y)};
    return &coverage_[edges_.pixels - count];
  }

  /// `count` pixels that are wholly covered. `next()` gives the Dots::place of each in turn.
  template <class Next>
  void solid_dots(std::int64_t count, Next next) const {
    if (const std::optional<std::uint32_t> bits = solid_pipeline_.stored_bits();
        bits && !dithers_) {
      with_pixel_size(static_cast<int>(pixel_bytes_), [&](auto size) {
        const MutRows rows = rows_at(dst_, {0, 0});
        for (std::int64_t i = 0; i < count; ++i) {
          std::memcpy(dot_address(rows, next(), size), &*bits, size);
        }
      });
      return;
    }
    Dots dots;
    for (; count > 0; count -= Dots::capacity) {
      const auto size = static_cast<std::size_t>(std::min<std::int64_t>(count, Dots::capacity));
      std::generate_n(dots.places.begin(), size, std::ref(next));
      draw_dots(dots, size, true);
    }
  }

  /// The first `count` of them, which may be none. If they are `solid`, no coverage is read.
  void draw_dots(const Dots& dots, std::size_t count, bool solid) const;

  /// Whether a pixel with no coverage is left as it was.
  bool ignores_clear() const { return detail::ignores_clear(ink_.blend); }

  /// Starts a pixel on its way to the cache, to arrive while the rest of its batch is worked out.
  HWY_INLINE void fetch(std::int64_t x, std::int64_t y) const {
    hwy::Prefetch(dst_.data() + y * dst_.stride() + x * pixel_bytes_);
  }

  void finish() {
    draw_solids();
    draw_edges();
  }

 private:
  /// A solid piece up to this long costs less as more coverage than as a run of its own.
  static constexpr int short_run = 32;
  static constexpr Point nowhere = {-1, -1};

  struct Batch {
    static constexpr std::size_t capacity = 64;

    bool full() const { return count == capacity; }

    std::size_t count = 0;
    std::uint32_t pixels = 0;
    std::array<Run, capacity + 1> runs;
  };

  static std::byte* dot_address(MutRows rows, std::uint32_t place, std::ptrdiff_t pixel_bytes) {
    const Point at = Dots::point(place);
    return rows.first + at.y * rows.stride + at.x * pixel_bytes;
  }

  bool continues_coverage(Range columns, std::int64_t y) const {
    return columns.begin == coverage_end_.x && y == coverage_end_.y;
  }

  void add(Batch& batch, Range columns, std::int64_t y) const {
    fetch(columns.begin, y);
    batch.runs[batch.count++] = {static_cast<std::uint16_t>(columns.begin),
                                 static_cast<std::uint16_t>(y), batch.pixels};
    batch.pixels += static_cast<std::uint32_t>(columns.size());
  }

  void draw_solids();
  void draw_edges();
  void draw(const Pipeline& pipeline, Batch& batch) const;
  Pipeline coverage_pipeline() const;

  const MutView& dst_;
  const Ink& ink_;
  Pipeline solid_pipeline_;
  std::ptrdiff_t pixel_bytes_;
  bool dithers_;

  Batch solids_;
  Batch edges_;
  /// Just past the last pixel of `edges_`.
  Point coverage_end_ = nowhere;
  std::array<std::uint8_t, 2 * strip_width> coverage_;
};

}  // namespace softblit::detail
