// Transforms that keep pixels their size: the eight orients, and tiling.
#include <cstring>

#include "transform/draws.hpp"

namespace softblit::detail {
namespace {

int wrapped(std::int64_t value, int period) {
  return static_cast<int>((value % period + period) % period);
}

/// Repeats the first `period` bytes until there are `total`.
void repeat(std::byte* bytes, std::ptrdiff_t period, std::ptrdiff_t total) {
  for (std::ptrdiff_t done = period; done < total; done *= 2) {
    std::memcpy(bytes + done, bytes, std::min(done, total - done));
  }
}

/// Covers `area` with copies of `grid`, of which one lies at `first`.
void draw_copies(const MutView& dst, Rect area, Point first, const Grid& grid,
                 const Pipeline& pipeline) {
  for (int y = first.y; y < area.bottom(); y += grid.size.h) {
    for (int x = first.x; x < area.right(); x += grid.size.w) {
      const Rect part = intersect({x, y, grid.size.w, grid.size.h}, area);
      fetch_first_rows(dst, part);
      draw_unscaled(dst, part.position(), grid.sub({part.x - x, part.y - y, part.w, part.h}),
                    pipeline);
    }
  }
}

}  // namespace

HWY_FLATTEN HWY_NOINLINE void draw_unscaled(const MutView& dst, Point at, const Grid& grid,
                                            const Pipeline& pipeline) {
  const Rect area = intersect({at.x, at.y, grid.size.w, grid.size.h}, dst.bounds());
  if (area.empty()) {
    return;
  }
  const Grid visible = grid.sub({area.x - at.x, area.y - at.y, area.w, area.h});
  if (grid.x_step == grid.bytes) {
    draw_area(pipeline, dst, area, {const_cast<std::byte*>(visible.first), visible.y_step});
    return;
  }
  // A turned picture goes in tiles that use whole cache lines of both sides.
  const bool mirrored = grid.x_step == -grid.bytes;
  const int width = std::min(area.w, mirrored ? Tile::capacity : 64);
  const int height = Tile::height(width);
  const auto copy = kernels().sample_steps->copy;
  Outlet outlet(dst, pipeline, grid.bytes, mirrored);
  for (int y = 0; y < area.h; y += height) {
    for (int x = 0; x < area.w; x += width) {
      const Rect part = {x, y, std::min(width, area.w - x), std::min(height, area.h - y)};
      fetch_source(visible, part);
      outlet.draw({area.x + x, area.y + y, part.w, part.h},
                  [&](MutRows samples) { copy(samples, visible.sub(part)); });
    }
  }
}

void draw_tiled(const MutView& dst, Rect area, Point scroll, const Picture& picture,
                const BlitOptions& options) {
  const Rect visible = intersect(area, dst.bounds());
  const Grid& grid = picture.grid;
  if (visible.empty() || grid.size.empty()) {
    return;
  }
  const Pipeline pipeline(dst, picture.source, options);
  const Point first = {
      visible.x - wrapped(std::int64_t{visible.x} - area.x + scroll.x, grid.size.w),
      visible.y - wrapped(std::int64_t{visible.y} - area.y + scroll.y, grid.size.h)};

  // A small picture is first repeated into a larger one, which takes fewer draws.
  constexpr int widest = 256;
  const int across =
      std::min(widest, Tile::capacity / grid.size.h / pitch_step * pitch_step) / grid.size.w;
  if (across < 2 || visible.w <= grid.size.w) {
    draw_copies(dst, visible, first, grid, pipeline);
    return;
  }
  Size size = {across * grid.size.w, grid.size.h};
  Tile tile;
  const MutRows rows = tile.rows(size.w, grid.bytes);
  kernels().sample_steps->copy(rows, grid);
  for (int y = 0; y < size.h; ++y) {
    repeat(rows.first + y * rows.stride, grid.size.w * grid.bytes, size.w * grid.bytes);
  }
  size.h *= Tile::height(size.w) / size.h;
  repeat(rows.first, grid.size.h * rows.stride, size.h * rows.stride);
  draw_copies(dst, visible, first, {rows.first, grid.bytes, rows.stride, size, grid.bytes},
              pipeline);
}

}  // namespace softblit::detail
