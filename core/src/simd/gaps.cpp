// Image comparison, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/gaps.cpp"
#include <hwy/foreach_target.h>

#include "simd/access-inl.hpp"
#include "simd/gaps.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

namespace {

HWY_FLATTEN void measure(Gap* gaps, const std::byte* expected, const std::byte* actual, int count,
                         bool ignore_alpha) {
  const QuadTag tag;
  const Quads forced = quads(ignore_alpha ? alpha_bits : 0);
  for_each_vector(tag, count, [&](auto access) HWY_ATTR {
    const Bytes a = as_bytes(hn::Or(access.load(tag, expected), forced));
    const Bytes b = as_bytes(hn::Or(access.load(tag, actual), forced));
    const Quads apart = as_quads(hn::Sub(hn::Max(a, b), hn::Min(a, b)));
    const auto hidden = hn::Eq(hn::ShiftRight<24>(as_quads(hn::Min(a, b))), quads(0));
    const Quads counted = hn::IfThenElse(hidden, hn::And(apart, quads(alpha_bits)), apart);
    const Words pairs = hn::Max(low_bytes(as_bytes(counted)), high_bytes(as_bytes(counted)));
    const Words widest = hn::Max(pairs, as_words(hn::ShiftRight<16>(as_quads(pairs))));
    access.store(tag, hn::And(as_quads(widest), quads(0xFF)), reinterpret_cast<std::byte*>(gaps));
  });
}

Tally tally(const Gap* gaps, int count, Gap tolerance) {
  const QuadTag tag;
  Quads over = quads(0);
  Quads widest = quads(0);
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
    const Quads gap = hn::LoadU(tag, gaps + i);
    over = hn::Sub(over, hn::VecFromMask(tag, hn::Gt(gap, quads(tolerance))));
    widest = hn::Max(widest, gap);
  }
  return {static_cast<int>(hn::GetLane(hn::SumOfLanes(tag, over))),
          hn::GetLane(hn::MaxOfLanes(tag, widest))};
}

void shade(std::uint8_t* indices, const Bgra* pixels, const Gap* gaps, int count, Gap tolerance) {
  const QuadTag tag;
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
    const Quads pixel = hn::LoadU(tag, pixels + i);
    const auto weigh = [](Quads channel, unsigned weight) HWY_ATTR {
      return hn::Mul(hn::AndNot(channel, quads(0xFF)), quads(weight));
    };
    // The weights add up to 256.
    const Quads darkness = hn::Add(hn::Add(weigh(pixel, 29), weigh(hn::ShiftRight<8>(pixel), 150)),
                                   weigh(hn::ShiftRight<16>(pixel), 77));
    static_assert(diff_greys == 1 << (24 - 18));
    const Quads grey = hn::ShiftRight<18>(hn::Mul(darkness, hn::ShiftRight<24>(pixel)));
    const auto differs = hn::Gt(hn::LoadU(tag, gaps + i), quads(tolerance));
    hn::StoreU(hn::U8FromU32(hn::IfThenElse(differs, quads(diff_greys), grey)),
               hn::Rebind<std::uint8_t, QuadTag>(), indices + i);
  }
}

}  // namespace

extern constinit const GapSteps gap_steps = {measure, tally, shade};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
