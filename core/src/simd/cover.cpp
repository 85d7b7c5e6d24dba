// Occlusion culling, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/cover.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>

#include "simd/cover.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

namespace {

HWY_FLATTEN Showing cover(std::uint64_t* open, const Footprint& footprint) {
  const hn::CappedTag<std::uint64_t, cover_padding> tag;
  const auto lanes = static_cast<int>(hn::Lanes(tag));
  const auto [width, rows, shift, touched, opaque] = footprint;
  const auto all_rows = hn::Set(tag, rows);
  auto seen = hn::Zero(tag);
  Showing showing = {0, width, 0};
  for (int x = 0; x < width; x += lanes) {
    const auto join = [&, by = shift](Straddle words) HWY_ATTR {
      // In two steps, because a shift by 64 is undefined.
      const auto lower =
          hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(tag, words.lower + x)), 63 - by);
      return hn::Or(hn::ShiftRightSame(hn::LoadU(tag, words.upper + x), by), lower);
    };
    const auto before = hn::LoadU(tag, open + x);
    const auto inside =
        hn::And(before, hn::IfThenElseZero(hn::FirstN(tag, std::min(width - x, lanes)), all_rows));
    const auto shown = hn::And(inside, join(touched));
    hn::StoreU(hn::Xor(before, hn::And(inside, join(opaque))), tag, open + x);
    seen = hn::Or(seen, shown);
    const bool none = hn::AllTrue(tag, hn::Eq(shown, hn::Zero(tag)));
    showing.first_column = std::min(showing.first_column, none ? width : x);
    showing.end_column = std::max(showing.end_column, none ? 0 : x + lanes);
  }
  if (showing.end_column != 0) {
    std::uint64_t words[cover_padding];
    hn::StoreU(seen, tag, words);
    for (int i = 0; i < lanes; ++i) {
      showing.rows |= words[i];
    }
    showing.end_column = std::min(showing.end_column, width);
  }
  return showing;
}

}  // namespace

extern constinit const CoverSteps cover_steps = {cover};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
