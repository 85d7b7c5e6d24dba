// The two walks that feed rows to a recipe: over a rectangle, and over a sprite's runs.
#if defined(SOFTBLIT_WALKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_WALKS_INL
#undef SOFTBLIT_WALKS_INL
#else
#define SOFTBLIT_WALKS_INL
#endif

#include <algorithm>
#include <utility>

#include "simd/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

/// How many rows below the one being drawn to fetch.
HWY_INLINE int rows_ahead(int row_bytes) {
  return row_bytes <= 512 ? most_rows_ahead : row_bytes <= long_row_bytes ? 4 : 0;
}

template <Recipe R>
HWY_FLATTEN void draw_block(const Block& block, const Params& params) {
  const RowLoop<R> loop(params);
  const auto [dst, source, width, height] = block;
  if (RowLoop<R>::only_moves && width * bytes_per_pixel(R.dst) > long_row_bytes &&
      dst.stride == source.stride && dst.stride == width * bytes_per_pixel(R.dst)) {
    // Rows with no gaps between them are one long row.
    loop.draw(dst.first, source.first, static_cast<std::size_t>(width) * height, dst.first);
    return;
  }
  const int ahead = std::max(rows_ahead(width * bytes_per_pixel(R.dst)), R.source == solid ? 1 : 0);
  const std::byte* later = dst.first + std::min(ahead, height - 1) * dst.stride;
  if (loop.pairs_rows(width)) {
    for (std::ptrdiff_t y = 0; y < height; y += 2) {
      // A last single row goes in both halves, and gets the same result twice.
      const std::ptrdiff_t next = std::min<std::ptrdiff_t>(y + 1, height - 1);
      loop.fetch(later, width);
      loop.fetch(later + (next - y) * dst.stride, width);
      loop.draw_two(
          {{dst.first + y * dst.stride}, {source.first + y * source.stride}, width},
          {{dst.first + next * dst.stride}, {source.first + next * source.stride}, width});
      later += y + ahead + 3 < height ? 2 * dst.stride : 0;
    }
    return;
  }
  if (loop.is_narrow(width)) {
    for (std::ptrdiff_t y = 0; y < height; ++y) {
      loop.fetch(dst.first + std::min<std::ptrdiff_t>(y + ahead, height - 1) * dst.stride, width);
      loop.draw_narrow(dst.first + y * dst.stride, source.first + y * source.stride, width);
    }
    return;
  }
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    loop.draw(dst.first + y * dst.stride, source.first + y * source.stride, width, later);
    later += y + ahead + 1 < height ? dst.stride : 0;
  }
}

template <Recipe R>
HWY_FLATTEN void draw_runs(const RunList& shared_list, const Params& params) {
  const RowLoop<R> loop(params);
  const RunList list = {{shared_list.runs.data(), shared_list.runs.size()},
                        shared_list.pixels,
                        {shared_list.dst.first, shared_list.dst.stride},
                        shared_list.left,
                        shared_list.top,
                        shared_list.right};
  const int ahead = rows_ahead((list.right - list.left) * bytes_per_pixel(R.dst));
  const int last_fetching = list.runs.empty() ? 0 : list.runs.back().y - list.top - ahead;
  const auto block = [&](const Run& run, Rect part) {
    return list.block(run, part, source_bytes(R.source), bytes_per_pixel(R.dst));
  };
  for (auto run = list.runs.begin(); run != list.runs.end(); ++run) {
    const Rect part = list.visible(*run);
    if (part.empty()) {
      continue;
    }
    const Block row = block(*run, part);
    // A sprite's rows tend to be like those above them.
    const std::byte* later =
        row.dst.first + (part.y <= last_fetching ? ahead * list.dst.stride : 0);
    if (loop.pairs_rows(part.w) && run + 1 != list.runs.end()) {
      if (const Rect next = list.visible(run[1]); !next.empty() && loop.pairs_rows(next.w)) {
        loop.draw_two(row, block(*++run, next));
        continue;
      }
    }
    loop.draw(row.dst.first, row.source.first, row.width, later);
  }
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
