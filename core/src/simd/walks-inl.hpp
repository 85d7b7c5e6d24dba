// The two walks that feed rows to a recipe: over a rectangle, and over a sprite's runs.
#if defined(SOFTBLIT_WALKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_WALKS_INL
#undef SOFTBLIT_WALKS_INL
#else
#define SOFTBLIT_WALKS_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <utility>

#include "simd/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

// Both work on copies of their arguments, which the stores cannot alias.

template <Recipe R>
HWY_FLATTEN void draw_block(const Block& shared_block, const Params& shared_params) {
  const Block block = shared_block;
  const Params params = shared_params;
  for (std::ptrdiff_t y = 0; y < block.height; ++y) {
    draw_row<R>(block.dst.first + y * block.dst.stride,
                block.source.first + y * block.source.stride, block.width, params);
  }
}

template <Recipe R>
HWY_FLATTEN void draw_runs(const RunList& shared_list, const Params& shared_params) {
  const RunList list = shared_list;
  const Params params = shared_params;
  list.for_each(source_bytes(R.source), bytes_per_pixel(R.dst),
                [&](const Block& row, Point /*at*/)
                    HWY_ATTR { draw_row<R>(row.dst.first, row.source.first, row.width, params); });
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
