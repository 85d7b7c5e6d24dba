#include <softblit/core/compare.hpp>

#include <algorithm>
#include <ostream>
#include <utility>

#include "compare/row_comparer.hpp"

namespace softblit {
namespace {

using namespace detail;

std::int64_t pixels_in(Rect area) {
  return std::int64_t{area.w} * area.h;
}

/// Counts the pixels of `picture` that lie outside `shared`, which starts at (0, 0).
void add_overhang(Comparison& result, Rect picture, Rect shared) {
  if (pixels_in(picture) > pixels_in(shared)) {
    result.different_pixels += pixels_in(picture) - pixels_in(shared);
    result.max_delta = 255;
    const Rect right = {shared.w, 0, picture.w - shared.w, picture.h};
    const Rect below = {0, shared.h, picture.w, picture.h - shared.h};
    result.bounds = unite(result.bounds, unite(right, below));
  }
}

/// From the first gap over the tolerance to the last. There must be one.
Rect extent(std::span<const Gap> gaps, int tolerance, int y) {
  const auto differs = [&](Gap gap) { return std::cmp_greater(gap, tolerance); };
  const auto first = std::ranges::find_if(gaps, differs);
  const auto end = std::ranges::find_if(gaps.rbegin(), gaps.rend(), differs).base();
  return {static_cast<int>(first - gaps.begin()), y, static_cast<int>(end - first), 1};
}

}  // namespace

Comparison compare(const View& expected, const View& actual, const CompareOptions& options) {
  Comparison result = {.expected_size = expected.size(), .actual_size = actual.size()};
  RowComparer rows(expected, actual, options);
  for (int y = 0; y < rows.area().h; ++y) {
    const Tally tally = rows.compare(y);
    result.max_delta = std::max(result.max_delta, static_cast<int>(tally.widest));
    if (tally.over > 0) {
      result.different_pixels += tally.over;
      result.bounds = unite(result.bounds, extent(rows.gaps(), options.tolerance, y));
    }
  }
  add_overhang(result, expected.bounds(), rows.area());
  add_overhang(result, actual.bounds(), rows.area());
  result.equal = expected.size() == actual.size() && result.different_pixels <= options.max_pixels;
  return result;
}

std::ostream& operator<<(std::ostream& out, const Comparison& comparison) {
  if (comparison.expected_size != comparison.actual_size) {
    return out << "the size is " << comparison.actual_size << " and should be "
               << comparison.expected_size;
  }
  if (comparison.different_pixels == 0) {
    out << "no pixel differs";
    return comparison.max_delta == 0 ? out
                                     : out << " by enough to count (the largest difference is "
                                           << comparison.max_delta << ')';
  }
  out << comparison.different_pixels
      << (comparison.different_pixels == 1 ? " pixel differs" : " pixels differ") << " by up to "
      << comparison.max_delta << ", within " << comparison.bounds;
  return comparison.equal ? out << ", which is allowed" : out;
}

}  // namespace softblit
