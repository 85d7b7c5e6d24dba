// The blends, on premultiplied channels. docs/arithmetic.md states the same formulas.
#if defined(SOFTBLIT_BLENDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_BLENDS_INL
#undef SOFTBLIT_BLENDS_INL
#else
#define SOFTBLIT_BLENDS_INL
#endif

#include <softblit/core/blend.hpp>

#include "simd/arithmetic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

/// W3C Compositing's separable blends: each layer where it is alone, plus a term for where they
/// meet, rounded once.
template <Blend B>
HWY_INLINE Words separable(Words s, Words d, Words sa, Words da) {
  const auto total = [&](Words both) SOFTBLIT_INLINED {
    const Words alone = hn::SaturatedAdd(hn::Mul(s, inverse(da)), hn::Mul(d, inverse(sa)));
    return div255(hn::Min(hn::SaturatedAdd(alone, both), words(255 * 255)));
  };
  const Words less = hn::Min(hn::Mul(s, da), hn::Mul(d, sa));
  const Words more = hn::Max(hn::Mul(s, da), hn::Mul(d, sa));
  if constexpr (B == Blend::multiply) {
    return total(hn::Mul(s, d));
  } else if constexpr (B == Blend::darken) {
    return total(less);
  } else if constexpr (B == Blend::lighten) {
    return total(more);
  } else {
    static_assert(B == Blend::difference);
    return total(hn::Sub(more, less));
  }
}

/// `s` and `d` are packed pixels or one plane of them, and `sa` and `da` their alphas.
/// `sa` may be Uniform. The blends from `subtract` on take only packed pixels.
template <Blend B, class V, class Alpha>
HWY_INLINE V blend(V s, V d, [[maybe_unused]] Alpha sa, [[maybe_unused]] Words da) {
  if constexpr (B == Blend::over) {
    return sum(s, mul(d, inverse(sa)));
  } else if constexpr (B == Blend::under) {
    return sum(d, mul(s, inverse(da)));
  } else if constexpr (B == Blend::atop) {
    return sum(mul(s, da), mul(d, inverse(sa)));
  } else if constexpr (B == Blend::erase) {
    return mul(d, inverse(sa));
  } else if constexpr (B == Blend::mask) {
    return mul(d, sa);
  } else if constexpr (B == Blend::add) {
    return sum(s, d);
  } else if constexpr (B == Blend::subtract) {
    return with_alpha_of(hn::SaturatedSub(d, s), d);
  } else if constexpr (B == Blend::screen) {
    return sum(s, mul(d, hn::Not(s)));
  } else if constexpr (B == Blend::bit_and) {
    return hn::And(s, d);
  } else if constexpr (B == Blend::bit_or) {
    return hn::Or(s, d);
  } else if constexpr (B == Blend::bit_xor) {
    return hn::Xor(s, d);
  } else {
    const Bytes mixed = join_bytes(separable<B>(low_bytes(s), low_bytes(d), sa, da),
                                   separable<B>(high_bytes(s), high_bytes(d), sa, da));
    // The other terms give the alpha of `over` by themselves.
    return B == Blend::difference ? with_alpha_of(mixed, blend<Blend::over>(s, d, sa, da)) : mixed;
  }
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
