// Each format's load and store, to and from premultiplied channels.
#if defined(SOFTBLIT_FORMATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_FORMATS_INL
#undef SOFTBLIT_FORMATS_INL
#else
#define SOFTBLIT_FORMATS_INL
#endif

#include "simd/access-inl.hpp"
#include "simd/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

/// Whether the format's channels are cheaper to reach as planes than as packed pixels.
constexpr bool is_planar(Format format) {
  return format == Format::rgb565 || format == Format::rgb565_swapped;
}

template <Format F>
HWY_INLINE Bytes reorder(Bytes pixels) {
  if constexpr (F == Format::rgba32 || F == Format::rgba32_premul) {
    return shuffle<2, 1, 0, 3>(pixels);
  } else {
    return pixels;
  }
}

template <Format F>
HWY_INLINE Words reorder(Words pixels) {
  if constexpr (F == Format::rgb565_swapped) {
    return as_words(shuffle<1, 0, 3, 2>(as_bytes(pixels)));
  } else {
    return pixels;
  }
}

/// The bits of 8- or 32-bit pixels, one pixel to a lane.
template <Format F, class Access>
HWY_INLINE Quads load_raw(Access access, const std::byte* row) {
  if constexpr (bytes_per_pixel(F) == 1) {
    return hn::PromoteTo(QuadTag(), access.load(hn::Rebind<std::uint8_t, QuadTag>(), row));
  } else {
    return access.load(QuadTag(), row);
  }
}

template <class V>
HWY_INLINE auto is_keyed(V raw, RawKey key) {
  const hn::DFromV<V> tag;
  using Lane = hn::TFromV<V>;
  // Only a 32-bit lane has bits to ignore.
  const V compared = sizeof(Lane) == 4 ? hn::And(raw, hn::Set(tag, Lane(key.mask))) : raw;
  return hn::Eq(compared, hn::Set(tag, Lane(key.value)));
}

/// The entries at `indices`, among `Count`.
template <std::size_t Count>
HWY_INLINE Quads look_up(const Bgra* entries, Quads indices) {
  const QuadTag tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  if constexpr (HWY_HAVE_SCALABLE || lanes < 16) {
    return hn::GatherIndex(tag, entries, hn::BitCast(hn::RebindToSigned<QuadTag>(), indices));
  } else if constexpr (Count == lanes) {
    // With vectors this long, shuffling each part of the table is quicker than a gather.
    const auto within = hn::IndicesFromVec(tag, hn::And(indices, quads(lanes - 1)));
    return hn::TableLookupLanes(hn::LoadU(tag, entries), within);
  } else {
    return hn::IfThenElse(hn::TestBit(indices, quads(Count / 2)),
                          look_up<Count / 2>(entries + Count / 2, indices),
                          look_up<Count / 2>(entries, indices));
  }
}

template <Format F>
HWY_INLINE Bytes decode(Quads raw, const Params& params) {
  if constexpr (F == Format::index8) {
    return as_bytes(look_up<256>(params.palette, raw));
  } else if constexpr (F == Format::alpha8) {
    return shuffle<0, 0, 0, 0>(as_bytes(raw));
  } else if constexpr (F == Format::bgrx32) {
    return make_opaque(as_bytes(raw));
  } else if constexpr (is_straight(F)) {
    return premultiply(reorder<F>(as_bytes(raw)));
  } else {
    return reorder<F>(as_bytes(raw));
  }
}

template <Format F, class Access>
HWY_INLINE Bytes load(Access access, const std::byte* row, const Params& params) {
  if constexpr (F == solid) {
    return as_bytes(quads(params.color));
  } else {
    return decode<F>(load_raw<F>(access, row), params);
  }
}

/// The alpha of the pixels that `load` gave. Where it can, it does not wait for them.
template <Format F, class Access>
HWY_INLINE Words load_alpha(Access access, const std::byte* row, Bytes loaded) {
  if constexpr (F == solid || F == Format::index8 || F == Format::bgrx32) {
    return alpha_of(loaded);
  } else {
    return alpha_of<bytes_per_pixel(F) - 1>(as_bytes(load_raw<F>(access, row)));
  }
}

/// Pixels that already load as `pixels` keep their bits.
template <Format F, class Access>
HWY_INLINE void store(Access access, std::byte* row, Bytes pixels) {
  if constexpr (F == Format::alpha8) {
    const hn::Rebind<std::uint8_t, QuadTag> tag;
    access.store(tag, hn::U8FromU32(hn::ShiftRight<24>(as_quads(pixels))), row);
  } else if constexpr (is_straight(F)) {
    const Quads old = load_raw<F>(access, row);
    const auto unchanged = hn::Eq(as_quads(decode<F>(old, {})), as_quads(pixels));
    const auto opaque = hn::Eq(as_quads(make_opaque(pixels)), as_quads(pixels));
    if (!hn::AllTrue(QuadTag(), hn::Or(unchanged, opaque))) {
      pixels = unpremultiply(pixels);
    }
    access.store(QuadTag(), hn::IfThenElse(unchanged, old, as_quads(reorder<F>(pixels))), row);
  } else {
    access.store(QuadTag(), as_quads(reorder<F>(pixels)), row);
  }
}

template <Format F, class Access>
HWY_INLINE void load_planes(Access access, const std::byte* row, const Params& params, Words& b,
                            Words& g, Words& r, Words& a) {
  if constexpr (is_planar(F)) {
    const Words raw = reorder<F>(access.load(WordTag(), row));
    b = widen_channel<5, 11>(hn::ShiftLeft<11>(raw));
    g = widen_channel<6, 5>(hn::And(raw, words(0x07E0)));
    r = widen_channel<5, 11>(hn::And(raw, words(0xF800)));
    a = words(255);
  } else if constexpr (F == solid) {
    // For 32-bit Arm, GCC 12 miscompiles the unzipping below when its pixels never change.
    const Color color = unpack(params.color);
    b = words(color.b);
    g = words(color.g);
    r = words(color.r);
    a = words(color.a);
  } else {
    const std::size_t half = hn::Lanes(QuadTag());
    const Words lower = as_words(load<F>(access.lower(half), row, params));
    const Words upper = as_words(load<F>(access.upper(half), row, params));
    const Bytes blue_green = as_bytes(hn::ConcatEven(WordTag(), upper, lower));
    const Bytes red_alpha = as_bytes(hn::ConcatOdd(WordTag(), upper, lower));
    b = low_bytes(blue_green);
    g = high_bytes(blue_green);
    r = low_bytes(red_alpha);
    a = high_bytes(red_alpha);
  }
}

template <Format F, class Access>
HWY_INLINE void store_planes(Access access, std::byte* row, Words b, Words g, Words r, Words a) {
  if constexpr (is_planar(F)) {
    const Words raw = hn::Or3(narrow_channel<5>(b), hn::ShiftLeft<5>(narrow_channel<6>(g)),
                              hn::ShiftLeft<11>(narrow_channel<5>(r)));
    access.store(WordTag(), reorder<F>(raw), row);
  } else {
    const hn::Half<WordTag> half_tag;
    const std::size_t half = hn::Lanes(QuadTag());
    const Words blue_green = as_words(join_bytes(b, g));
    const Words red_alpha = as_words(join_bytes(r, a));
    const auto join = [](auto low, auto high) SOFTBLIT_INLINED {
      return as_bytes(
          hn::Or(hn::PromoteTo(QuadTag(), low), hn::ShiftLeft<16>(hn::PromoteTo(QuadTag(), high))));
    };
    store<F>(access.upper(half), row,
             join(hn::UpperHalf(half_tag, blue_green), hn::UpperHalf(half_tag, red_alpha)));
    store<F>(access.lower(half), row,
             join(hn::LowerHalf(half_tag, blue_green), hn::LowerHalf(half_tag, red_alpha)));
  }
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
