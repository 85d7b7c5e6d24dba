// Drawing through any matrix.
#include <cmath>
#include <numbers>
#include <utility>

#include "transform/draws.hpp"

namespace softblit {

Affine Affine::rotation(double degrees) {
  // A series and not the C library, whose last bit differs from one system to the next.
  int quarters = 0;
  const double angle = std::remquo(degrees, 90.0, &quarters) * (std::numbers::pi / 180);
  double sine = 1;
  double cosine = 1;
  for (int n = 18; n > 0; n -= 2) {
    sine = 1 - sine * angle * angle / (n * (n + 1));
    cosine = 1 - cosine * angle * angle / (n * (n - 1));
  }
  sine *= angle;
  for (int turn = 0; turn < (quarters & 3); ++turn) {
    sine = std::exchange(cosine, -sine);
  }
  return {cosine, -sine, 0, sine, cosine, 0};
}

Affine Affine::then(const Affine& next) const {
  return {next.xx * xx + next.xy * yx,           next.xx * xy + next.xy * yy,
          next.xx * dx + next.xy * dy + next.dx, next.yx * xx + next.yy * yx,
          next.yx * xy + next.yy * yy,           next.yx * dx + next.yy * dy + next.dy};
}

Affine Rotation::matrix(Size source, Point at) const {
  const Point centre = pivot.value_or(Point{source.w / 2, source.h / 2});
  return Affine::translation(-1.0 * centre.x, -1.0 * centre.y)
      .then(Affine::scaling(scale, scale))
      .then(Affine::rotation(degrees))
      .then(Affine::translation(at.x, at.y));
}

namespace detail {
namespace {

constexpr std::int64_t one = std::int64_t{1} << 32;

/// The steps of a row, from `begin` up to `end`.
struct StepRange {
  std::int64_t begin;
  std::int64_t end;

  /// Keeps those for which `start + i * step` is inside a source of that length.
  void keep_inside(std::int64_t start, std::int64_t step, int length) {
    const std::int64_t limit = length * one;
    if (step == 0) {
      end = start >= 0 && start < limit ? end : begin;
      return;
    }
    // Walking backwards is walking forwards in the mirror.
    const std::int64_t from = step > 0 ? start : limit - 1 - start;
    const std::int64_t by = std::abs(step);
    const auto steps_to = [&](std::int64_t goal) {
      return goal <= from ? 0 : (goal - from + by - 1) / by;
    };
    begin = std::max(begin, steps_to(0));
    end = std::min(end, steps_to(limit));
  }
};

/// Pieces of rows that are sampled and drawn together: a scratch row's worth of pixels at most.
class Pieces {
 public:
  int pixels() const { return pixels_; }
  int room() const { return count_ == capacity ? 0 : scratch_pixels - pixels_; }
  std::span<const Trail> trails() const { return {trails_.data(), count_}; }

  void add(Point at, Trail trail) {
    runs_[count_] = {static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y),
                     static_cast<std::uint32_t>(pixels_)};
    trails_[count_++] = trail;
    pixels_ += trail.count;
  }

  /// Draws the samples along the trails, and starts afresh.
  void draw(const Pipeline& pipeline, const MutView& dst, const void* samples) {
    runs_[count_].offset = pixels_;
    pipeline.draw(RunList{.runs = {runs_.data(), count_},
                          .pixels = static_cast<const std::byte*>(samples),
                          .dst = rows_at(dst, {0, 0}),
                          .right = dst.width()},
                  dst.origin());
    count_ = 0;
    pixels_ = 0;
  }

 private:
  static constexpr std::size_t capacity = 32;

  std::size_t count_ = 0;
  int pixels_ = 0;
  std::array<Trail, capacity> trails_;
  std::array<Run, capacity + 1> runs_;
};

/// Draws what `sample(pieces)` points to, for all of `area` that the source covers.
template <class Sample>
void draw_pieces(const MutView& dst, Rect area, const AffineMap& map, Size source,
                 const Pipeline& pipeline, Sample sample) {
  Pieces pieces;
  const std::int64_t left = std::int64_t{area.x} - map.bounds.x;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::int64_t down = std::int64_t{y} - map.bounds.y;
    Walk walk = map.along;
    walk.x += left * walk.x_step + down * map.x_per_row;
    walk.y += left * walk.y_step + down * map.y_per_row;
    StepRange steps = {0, area.w};
    steps.keep_inside(walk.x, walk.x_step, source.w);
    steps.keep_inside(walk.y, walk.y_step, source.h);
    for (std::int64_t i = steps.begin; i < steps.end;) {
      const auto count = static_cast<int>(std::min<std::int64_t>(steps.end - i, scratch_pixels));
      const Point at = {area.x + static_cast<int>(i), y};
      fetch_rows({address(dst, at)}, row_bytes(count, dst.format()), 1);
      if (count > pieces.room()) {
        pieces.draw(pipeline, dst, sample(pieces));
      }
      pieces.add(
          at,
          {{walk.x + i * walk.x_step, walk.y + i * walk.y_step, walk.x_step, walk.y_step}, count});
      i += count;
    }
  }
  if (pieces.pixels() != 0) {
    pieces.draw(pipeline, dst, sample(pieces));
  }
}

}  // namespace

AffineMap::AffineMap(const Affine& m, Size source) {
  // Bounds are cut off where they could no longer be an int's.
  constexpr double furthest = (1 << 30) - 1;
  const auto extent = [&](double start, double across, double down) {
    const double low = start + std::min(across * source.w, 0.0) + std::min(down * source.h, 0.0);
    const double high = start + std::max(across * source.w, 0.0) + std::max(down * source.h, 0.0);
    return std::pair(std::clamp(std::floor(low), -furthest, furthest),
                     std::clamp(std::ceil(high), -furthest, furthest));
  };
  const auto [left, right] = extent(m.dx, m.xx, m.xy);
  const auto [top, bottom] = extent(m.dy, m.yx, m.yy);

  const double determinant = m.xx * m.yy - m.xy * m.yx;
  const Affine back = Affine::translation(left + 0.5 - m.dx, top + 0.5 - m.dy)
                          .then({m.yy / determinant, -m.xy / determinant, 0, -m.yx / determinant,
                                 m.xx / determinant, 0});
  // Fixed point must hold every position in the bounds. The test also fails on a NaN.
  const double reach = std::abs(back.dx) + std::abs(back.dy) +
                       (std::abs(back.xx) + std::abs(back.yx)) * (right - left + 1) +
                       (std::abs(back.xy) + std::abs(back.yy)) * (bottom - top + 1);
  if (!(reach < furthest / 2)) {
    return;
  }
  const auto fixed = [](double value) { return std::llround(value * one); };
  bounds = {static_cast<int>(left), static_cast<int>(top), static_cast<int>(right - left),
            static_cast<int>(bottom - top)};
  along = {fixed(back.dx), fixed(back.dy), fixed(back.xx), fixed(back.yx)};
  x_per_row = fixed(back.xy);
  y_per_row = fixed(back.yy);
}

void draw_affine(const MutView& dst, const AffineMap& map, const Picture& picture,
                 const BlitOptions& options) {
  const Rect area = intersect(map.bounds, dst.bounds());
  const Grid& grid = picture.grid;
  if (area.empty() || grid.size.empty()) {
    return;
  }
  const SampleSteps& steps = *kernels().sample_steps;
  Tile samples;
  std::byte* const raw = samples.rows(0, 0).first;
  if (options.filter != Filter::bilinear) {
    draw_pieces(dst, area, map, grid.size, Pipeline(dst, picture.source, options),
                [&](const Pieces& pieces) {
                  steps.gather(raw, grid, pieces.trails());
                  return raw;
                });
    return;
  }
  static_assert(Tile::capacity >= 4 * scratch_pixels);
  const Filtering filtering(dst, picture.source, options);
  Tile spare;
  alignas(64) std::array<std::uint32_t, scratch_pixels + pitch_step> x_weights, y_weights, mixed;
  draw_pieces(dst, area, map, grid.size, filtering.pipeline(), [&](const Pieces& pieces) {
    const int pairs = 2 * pieces.pixels();
    steps.gather_pairs(raw, raw + pairs * grid.bytes, x_weights.data(), y_weights.data(), grid,
                       pieces.trails());
    const Bgra* above = filtering.prepare(samples, spare, 2 * pairs);
    steps.mix_pairs(mixed.data(), above, above + pairs, x_weights.data(), y_weights.data(),
                    pieces.pixels());
    return mixed.data();
  });
}

}  // namespace detail
}  // namespace softblit
