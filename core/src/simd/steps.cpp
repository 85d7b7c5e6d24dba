// The general path's steps that have no recipe, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/steps.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "simd/formats-inl.hpp"
#include "simd/search_table.hpp"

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

/// Calls `step(access, row)` for each vector of some rows of four-byte pixels, and meanwhile
/// fetches the rows below.
template <class Tag, class Step>
HWY_INLINE void for_each_in_rows(Tag tag, MutRows pixels, Size size, Step step) {
  const int ahead = size.w <= 128 ? most_rows_ahead : size.w <= 512 ? 4 : 0;
  for (int y = 0; y < size.h; ++y) {
    std::byte* row = pixels.first + y * pixels.stride;
    const std::byte* later = pixels.first + std::min(y + ahead, size.h - 1) * pixels.stride;
    for_each_vector(tag, size.w, [&](auto access) SOFTBLIT_INLINED {
      hwy::Prefetch(later + access.first * sizeof(Bgra));
      step(access, row);
    });
    hwy::Prefetch(later + size.w * sizeof(Bgra) - 1);
  }
}

template <bool Greys>
HWY_INLINE void adjust_colors(MutRows pixels, Size size, const Grading& grading) {
  const Uniform grey = uniform(grading.grey);
  const UniformColor multiply(unpack(grading.multiply | alpha_bits));
  const Bytes weights = as_bytes(quads(grading.luma_weights & color_bits));
  const Bytes added = as_bytes(quads(grading.add & color_bits));
  const Bytes subtracted = as_bytes(quads(grading.subtract & color_bits));
  for_each_in_rows(QuadTag(), pixels, size, [&](auto access, std::byte* row) SOFTBLIT_INLINED {
    const Bytes c = as_bytes(access.load(QuadTag(), row));
    Words low = low_bytes(c);
    Words high = high_bytes(c);
    if constexpr (Greys) {
      const Quads halves =
          as_quads(hn::Add(hn::Mul(low, low_bytes(weights)), hn::Mul(high, high_bytes(weights))));
      const Quads total = hn::Add(hn::Add(halves, hn::ShiftRight<16>(halves)), quads(128));
      const Words luma = alpha_of<1>(as_bytes(total));
      low = sum(mul(low, grey.inverse()), mul(luma, grey));
      high = sum(mul(high, grey.inverse(), uniform(255)), mul(luma, grey, uniform(0)));
    }
    const Bytes result = hn::SaturatedSub(sum(mul(low, high, multiply), added), subtracted);
    access.store(QuadTag(), as_quads(result), row);
  });
}

/// The bytes at `indices`, among `Count`, with anything in each word's upper half.
template <unsigned Count>
HWY_INLINE Words look_up_bytes(const std::uint8_t* table, Words indices) {
  if constexpr (constexpr std::size_t lanes = hn::MaxLanes(WordTag()); lanes <= 8) {
    // Sixteen shuffles of so short a vector cost more than a load for each lane.
    std::uint16_t levels[lanes];
    hn::StoreU(indices, WordTag(), levels);
    for (std::uint16_t& level : levels) {
      level = table[level];
    }
    return hn::LoadU(WordTag(), levels);
  } else if constexpr (Count == 16) {
    return as_words(hn::TableLookupBytes(hn::LoadDup128(ByteTag(), table),
                                         as_bytes(hn::And(indices, words(15)))));
  } else {
    return hn::IfThenElse(hn::TestBit(indices, words(Count / 2)),
                          look_up_bytes<Count / 2>(table + Count / 2, indices),
                          look_up_bytes<Count / 2>(table, indices));
  }
}

HWY_INLINE void apply_curves(MutRows pixels, Size size, const Grading& grading) {
  alignas(64) std::uint8_t tables[3][256];
  const ByteTag tag;
  for (std::size_t i = 0; i < 256; i += hn::Lanes(tag)) {
    Bytes b, g, r, unused;
    hn::LoadInterleaved4(tag, reinterpret_cast<const std::uint8_t*>(grading.curves + i), b, g, r,
                         unused);
    hn::Store(b, tag, &tables[grading.red_first ? 2 : 0][i]);
    hn::Store(g, tag, &tables[1][i]);
    hn::Store(r, tag, &tables[grading.red_first ? 0 : 2][i]);
  }
  const auto curve = [&](int channel, Words levels) SOFTBLIT_INLINED {
    return low_bytes(as_bytes(look_up_bytes<256>(tables[channel], levels)));
  };
  for_each_in_rows(WordTag(), pixels, size, [&](auto access, std::byte* row) SOFTBLIT_INLINED {
    Words b, g, r, a;
    load_planes<working>(access, row, {}, b, g, r, a);
    store_planes<working>(access, row, curve(0, b), curve(1, g), curve(2, r), a);
  });
}

HWY_FLATTEN void grade(MutRows pixels, Size size, const Grading& grading) {
  if (grading.grey != 0) {
    adjust_colors<true>(pixels, size, grading);
  } else if (((~grading.multiply | grading.add | grading.subtract) & color_bits) != 0) {
    adjust_colors<false>(pixels, size, grading);
  }
  if (grading.curves != nullptr) {
    apply_curves(pixels, size, grading);
  }
}

std::uint8_t nearest(const SearchTable& table, Bgra pixel) {
  const hn::RebindToSigned<QuadTag> tag;
  const hn::RebindToSigned<WordTag> word_tag;
  const Bytes wanted = as_bytes(quads(pixel));
  auto best = hn::Set(tag, INT32_MAX);
  for (std::size_t i = 0; i < table.count; i += hn::Lanes(tag)) {
    auto first = hn::Zero(tag);
    auto second = hn::Zero(tag);
    const auto add_products = [&](const std::uint32_t& entries, Words channels) SOFTBLIT_INLINED {
      first =
          hn::ReorderWidenMulAccumulate(tag, hn::BitCast(word_tag, hn::Load(QuadTag(), &entries)),
                                        hn::BitCast(word_tag, channels), first, second);
    };
    add_products(table.blue_red[i], low_bytes(wanted));
    add_products(table.green_alpha[i], high_bytes(wanted));
    const auto products = hn::ShiftLeft<9>(hn::RearrangeToOddPlusEven(first, second));
    best = hn::Min(best, hn::Sub(hn::Load(tag, &table.scores[i]), products));
  }
  return static_cast<std::uint8_t>(hn::GetLane(hn::MinOfLanes(tag, best)));
}

}  // namespace

extern constinit const Steps steps = {replace_keyed, dither, grade, nearest};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
