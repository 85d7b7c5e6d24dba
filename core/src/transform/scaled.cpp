// Stretching along the axes, for scaled blits and nine-slice panels.
#include "transform/draws.hpp"
#include "transform/stretch.hpp"

namespace softblit::detail {
namespace {

/// A stretch of a source over `to`, of which `area` shows. It is drawn in upright strips, so that
/// the work on a strip's columns serves for all of its rows.
struct Stretching {
  static constexpr int widest = 256;
  using Columns = std::array<int, widest>;
  using Rows = std::array<int, Tile::height(1)>;

  const MutView& dst;
  Rect to;
  Rect area;
  const Grid& grid;
  Stretch across;
  Stretch down;

  /// Calls `visit(strip, first)`, where `first` is the strip's first column within `to`.
  template <class Visit>
  void for_each_strip(int width, Visit visit) const {
    for (int x = area.x; x < area.right(); x += width) {
      visit(Rect{x, area.y, std::min(area.x + area.w - x, width), area.h}, std::int64_t{x} - to.x);
    }
  }

  /// The same, for the tiles of a strip and their first rows.
  template <class Visit>
  void for_each_tile(Rect strip, int height, Visit visit) const {
    for (int y = strip.y; y < strip.bottom(); y += height) {
      visit(Rect{strip.x, y, strip.w, std::min(strip.y + strip.h - y, height)},
            std::int64_t{y} - to.y);
    }
  }
};

/// The pixels from the first column and row to the last, once those are divided by `unit`.
Rect reach_of(std::span<const int> columns, std::span<const int> rows, int unit = 1) {
  const Point first = {columns.front() / unit, rows.front() / unit};
  const auto end = [&](int position) { return (position + unit - 1) / unit + 1; };
  return {first.x, first.y, end(columns.back()) - first.x, end(rows.back()) - first.y};
}

void draw_nearest(const Stretching& stretching, const Pipeline& pipeline) {
  const Grid& grid = stretching.grid;
  const auto pick = kernels().sample_steps->pick;
  Outlet outlet(stretching.dst, pipeline, grid.bytes, std::abs(grid.x_step) == grid.bytes);
  Stretching::Columns all_columns;
  Stretching::Rows all_rows;
  stretching.for_each_strip(Stretching::widest, [&](Rect strip, std::int64_t first_column) {
    const auto columns = std::span(all_columns).first(strip.w);
    stretching.across.nearest(first_column, columns);
    stretching.for_each_tile(strip, Tile::height(strip.w), [&](Rect tile, std::int64_t first_row) {
      outlet.draw(tile, [&](MutRows samples) {
        const auto rows = std::span(all_rows).first(tile.h);
        stretching.down.nearest(first_row, rows);
        fetch_source(grid, reach_of(columns, rows));
        pick(samples, grid, columns, rows);
      });
    });
  });
}

/// Lists the source pixels that some smooth positions lie between, and makes each position count
/// within that list. `list` has room for two for each.
std::span<const int> compact(std::span<int> positions, int length, std::span<int> list) {
  std::size_t size = 0;
  for (int& position : positions) {
    const int first = position >> 8;
    for (int pixel = size == 0 ? first : std::max(first, list[size - 1] + 1);
         pixel <= std::min(first + 1, length - 1); ++pixel) {
      list[size++] = pixel;
    }
    position += (static_cast<int>(size) - 1 - list[size - 1]) * 256;
  }
  return list.first(size);
}

/// Mixes straight from the source if the mixing step can. Otherwise the pixels that each tile needs
/// are first picked out and loaded.
void draw_bilinear(const Stretching& stretching, const Filtering& filtering) {
  const Grid& grid = stretching.grid;
  const SampleSteps& steps = *kernels().sample_steps;
  const bool is_plain = filtering.is_ready() && grid.x_step == grid.bytes &&
                        grid.size.w > pitch_step && stretching.across.shrinks_by_half_at_most();
  // Two picked columns for each of these leave a tile room for sixteen rows.
  constexpr int picked_width = Tile::capacity / 32;
  Outlet outlet(stretching.dst, filtering.pipeline(), sizeof(Bgra));
  Stretching::Columns all_columns;
  Stretching::Rows all_rows;
  stretching.for_each_strip(
      is_plain ? Stretching::widest : picked_width, [&](Rect strip, std::int64_t first) {
        const auto columns = std::span(all_columns).first(strip.w);
        stretching.across.smooth(first, columns);
        std::array<int, 2 * picked_width> column_list;
        const auto picked_columns =
            is_plain ? std::span<const int>() : compact(columns, grid.size.w, column_list);
        const auto picked = static_cast<int>(picked_columns.size());
        const int height = is_plain ? Tile::height(strip.w)
                                    : std::min(Tile::height(strip.w), Tile::height(picked) / 2);

        stretching.for_each_tile(strip, height, [&](Rect tile, std::int64_t first_row) {
          outlet.draw(tile, [&](MutRows samples) {
            const auto rows = std::span(all_rows).first(tile.h);
            stretching.down.smooth(first_row, rows);
            if (is_plain) {
              fetch_source(grid, reach_of(columns, rows, 256));
              steps.mix(samples, grid, columns, rows);
              return;
            }
            Stretching::Rows row_list;
            const auto picked_rows = compact(rows, grid.size.h, row_list);
            fetch_source(grid, reach_of(picked_columns, picked_rows));
            Tile raw;
            Tile spare;
            steps.pick(raw.rows(picked, grid.bytes), grid, picked_columns, picked_rows);
            const Size size = {Tile::pitch(picked), static_cast<int>(picked_rows.size())};
            const Bgra* ready = filtering.prepare(raw, spare, size.w * size.h);
            // The columns beyond those that were picked have no weight.
            steps.mix(samples,
                      {reinterpret_cast<const std::byte*>(ready),
                       sizeof(Bgra),
                       row_bytes(size.w, working),
                       {picked + pitch_step, size.h},
                       sizeof(Bgra)},
                      columns, rows);
          });
        });
      });
}

HWY_FLATTEN void draw_stretched(const Stretching& stretching, const Source& source,
                                const BlitOptions& options) {
  fetch_first_rows(stretching.dst, stretching.area);
  if (options.filter == Filter::bilinear) {
    draw_bilinear(stretching, Filtering(stretching.dst, source, options));
    return;
  }
  const Pipeline pipeline(stretching.dst, source, options);
  if (stretching.to.size() == stretching.grid.size) {
    draw_unscaled(stretching.dst, stretching.to.position(), stretching.grid, pipeline);
  } else {
    draw_nearest(stretching, pipeline);
  }
}

}  // namespace

void draw_scaled(const MutView& dst, Rect to, const Picture& picture, const BlitOptions& options) {
  const Rect area = intersect(to, dst.bounds());
  if (const Size size = picture.grid.size; !area.empty() && !size.empty()) {
    draw_stretched({dst, to, area, picture.grid, {size.w, to.w}, {size.h, to.h}}, picture.source,
                   options);
  }
}

void draw_nine_slice(const MutView& dst, Rect to, Insets borders, const Picture& picture,
                     const BlitOptions& options) {
  const Rect area = intersect(to, dst.bounds());
  if (const Size size = picture.grid.size; !area.empty() && !size.empty()) {
    const Stretch across(size.w, to.w, borders.left, borders.right);
    const Stretch down(size.h, to.h, borders.top, borders.bottom);
    draw_stretched({dst, to, area, picture.grid, across, down}, picture.source, options);
  }
}

}  // namespace softblit::detail
