// The general path's steps that have no recipe, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/steps.cpp"
#include <hwy/foreach_target.h>

#include "simd/formats-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

namespace {

void replace_keyed(Bgra* pixels, const Bgra* replacement, const Bgra* probes, RawKey key,
                   int count) {
  const QuadTag tag;
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
    const auto keyed = is_keyed(hn::LoadU(tag, probes + i), key);
    hn::StoreU(hn::IfThenElse(keyed, hn::LoadU(tag, replacement + i), hn::LoadU(tag, pixels + i)),
               tag, pixels + i);
  }
}

/// The 4x4 Bayer pattern as thresholds out of 255, repeated along a scratch row from any phase.
constexpr auto thresholds = [] {
  constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
  std::array<std::array<std::uint16_t, scratch_pixels + 3>, 4> rows{};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      rows[y][x] = bayer[y][x % 4] * 16 + 8;
    }
  }
  return rows;
}();

template <int Bits>
HWY_INLINE Words dither_channel(Words channel, Words threshold) {
  const auto widen = [](Words level)
                         HWY_ATTR { return widen_channel<Bits, 8>(hn::ShiftLeft<8>(level)); };
  const Words scaled = hn::Add(hn::Mul(channel, words((1 << Bits) - 1)), threshold);
  const Words level = hn::MulHigh(hn::Add(scaled, words(1)), words(257));  // floor(scaled / 255)
  const auto exact = hn::Eq(widen(narrow_channel<Bits>(channel)), channel);
  return hn::IfThenElse(exact, channel, widen(level));
}

HWY_FLATTEN void dither(Bgra* pixels, int count, int x, int y) {
  auto* row = reinterpret_cast<std::byte*>(pixels);
  const auto* pattern = reinterpret_cast<const std::byte*>(&thresholds[y & 3][x & 3]);
  for_each_vector(WordTag(), count, [&](auto access) SOFTBLIT_INLINED {
    Words b, g, r, a;
    load_planes<working>(access, row, {}, b, g, r, a);
    const Words threshold = access.load(WordTag(), pattern);
    store_planes<working>(access, row, dither_channel<5>(b, threshold),
                          dither_channel<6>(g, threshold), dither_channel<5>(r, threshold), a);
  });
}

void flash(Bgra* pixels, int count, Color color) {
  const QuadTag tag;
  const Uniform kept = uniform(color.a).inverse();
  const UniformColor target(unpack(detail::premultiply(color)));
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
    const Bytes s = as_bytes(hn::LoadU(tag, pixels + i));
    // The two products of alpha add up to alpha again.
    hn::StoreU(as_quads(sum(mul(s, kept), mul(alpha_of(s), alpha_of(s), target))), tag, pixels + i);
  }
}

HWY_FLATTEN void grade(std::byte* pixels, int count, const Grading& shared) {
  const Grading grading = shared;
  const Uniform grey = uniform(grading.grey);
  const UniformColor multiply(unpack(grading.multiply | alpha_bits));
  const Bytes weights = as_bytes(quads(grading.luma_weights & color_bits));
  for_each_vector(QuadTag(), count, [&](auto access) SOFTBLIT_INLINED {
    Bytes c = as_bytes(access.load(QuadTag(), pixels));
    if (grading.grey != 0) {
      const Quads halves = as_quads(hn::Add(hn::Mul(low_bytes(c), low_bytes(weights)),
                                            hn::Mul(high_bytes(c), high_bytes(weights))));
      const Quads total = hn::Add(hn::Add(halves, hn::ShiftRight<16>(halves)), quads(128));
      const Bytes luma = shuffle<1, 1, 1, 1>(as_bytes(total));
      c = with_alpha_of(sum(mul(c, grey.inverse()), mul(luma, grey)), c);
    }
    c = sum(mul(low_bytes(c), high_bytes(c), multiply), as_bytes(quads(grading.add & color_bits)));
    c = hn::SaturatedSub(c, as_bytes(quads(grading.subtract & color_bits)));
    access.store(QuadTag(), as_quads(c), pixels);
  });
}

std::uint8_t nearest(const Bgra* entries, std::size_t count, Bgra pixel) {
  const QuadTag tag;
  const Bytes wanted = as_bytes(quads(pixel));
  const auto add_squares = [](Words differences) SOFTBLIT_INLINED {
    const Quads squares = as_quads(hn::Mul(differences, differences));
    return hn::Add(hn::And(squares, quads(0xFFFF)), hn::ShiftRight<16>(squares));
  };
  // A score is the distance above the index, so the least score also breaks ties.
  Quads best = quads(UINT32_MAX);
  Quads index = hn::Iota(tag, 0);
  for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
    const Bytes entry = as_bytes(hn::LoadU(tag, entries + i));
    const Bytes gap = hn::Or(hn::SaturatedSub(entry, wanted), hn::SaturatedSub(wanted, entry));
    const Quads distance = hn::Add(add_squares(low_bytes(gap)), add_squares(high_bytes(gap)));
    const Quads score = hn::Or(hn::ShiftLeft<8>(distance), index);
    best = hn::IfThenElse(hn::FirstN(tag, count - i), hn::Min(best, score), best);
    index = hn::Add(index, quads(hn::Lanes(tag)));
  }
  return static_cast<std::uint8_t>(hn::GetLane(hn::MinOfLanes(tag, best)));
}

}  // namespace

extern constinit const Steps steps = {replace_keyed, dither, flash, grade, nearest};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
