// Composes loads, the tint, a blend and a store into the row loop that a recipe describes.
#if defined(SOFTBLIT_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_ROW_INL
#undef SOFTBLIT_ROW_INL
#else
#define SOFTBLIT_ROW_INL
#endif

#include "simd/blends-inl.hpp"
#include "simd/formats-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

template <Recipe R, class Access>
HWY_INLINE void draw_packed(Access access, std::byte* dst, const std::byte* source,
                            const Params& params) {
  Bytes s = load<R.source, R.keyed>(access, source, params);
  if constexpr (R.tinted) {
    s = mul(s, as_bytes(quads(params.color)));
  }
  if constexpr (R.blend != Blend::copy) {
    const Bytes d = load<R.dst>(access, dst, params);
    s = blend<R.blend>(s, d, alpha_of(s), alpha_of(d));
  }
  store<R.dst>(access, dst, s);
}

template <Recipe R, class Access>
HWY_INLINE void draw_planar(Access access, std::byte* dst, const std::byte* source,
                            const Params& params) {
  static_assert(!R.keyed);
  Words b, g, r, a;
  load_planes<R.source>(access, source, params, b, g, r, a);
  if constexpr (R.tinted) {
    const Color tint = unpack(params.color);
    b = mul(b, words(tint.b));
    g = mul(g, words(tint.g));
    r = mul(r, words(tint.r));
    a = mul(a, words(tint.a));
  }
  if constexpr (R.blend != Blend::copy) {
    Words db, dg, dr, da;
    load_planes<R.dst>(access, dst, params, db, dg, dr, da);
    b = blend<R.blend>(b, db, a, da);
    g = blend<R.blend>(g, dg, a, da);
    r = blend<R.blend>(r, dr, a, da);
    a = blend<R.blend>(a, da, a, da);
  }
  store_planes<R.dst>(access, dst, b, g, r, a);
}

/// A copy that has no need to know what the bits mean.
template <Recipe R, class Tag, class Access>
HWY_INLINE void move_bits(Tag tag, Access access, std::byte* dst, const std::byte* source,
                          const Params& params) {
  if constexpr (R.source == solid) {
    access.store(tag, hn::Set(tag, static_cast<hn::TFromD<Tag>>(params.color)), dst);
  } else if constexpr (R.keyed) {
    const auto raw = access.load(tag, source);
    access.store(tag, hn::IfThenElse(is_keyed(raw, params.key), access.load(tag, dst), raw), dst);
  } else {
    access.store(tag, access.load(tag, source), dst);
  }
}

template <Recipe R>
HWY_INLINE void draw_row(std::byte* dst, const std::byte* source, std::size_t count,
                         const Params& params) {
  constexpr int dst_bytes = bytes_per_pixel(R.dst);
  constexpr bool only_bits =
      R.blend == Blend::copy && !R.tinted && (R.source == R.dst || R.source == solid);
  if constexpr (only_bits && dst_bytes == 3) {
    draw_row<Recipe{Format::alpha8, Format::alpha8}>(dst, source, count * 3, params);
  } else if constexpr (only_bits) {
    const hn::ScalableTag<hwy::UnsignedFromSize<dst_bytes>> tag;
    for_each_vector(tag, count,
                    [&](auto access) HWY_ATTR { move_bits<R>(tag, access, dst, source, params); });
  } else if constexpr (bytes_per_pixel(R.source) == 3 || dst_bytes == 3) {
    repack_row<R.source, R.dst>(dst, source, count);
  } else if constexpr (is_planar(R.source) || is_planar(R.dst)) {
    for_each_vector(WordTag(), count,
                    [&](auto access) HWY_ATTR { draw_planar<R>(access, dst, source, params); });
  } else {
    for_each_vector(QuadTag(), count,
                    [&](auto access) HWY_ATTR { draw_packed<R>(access, dst, source, params); });
  }
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
