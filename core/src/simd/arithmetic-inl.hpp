// Vector types, and 8-bit channel arithmetic.
//
// Pixels are held in one of two ways. Packed: one Bytes vector of blue, green, red, alpha, as in
// memory, which suits 32-bit formats. Planar: four Words vectors, one for each channel, which suits
// 565. The operations here take either, so a formula that uses them is written once.
#if defined(SOFTBLIT_ARITHMETIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_ARITHMETIC_INL
#undef SOFTBLIT_ARITHMETIC_INL
#else
#define SOFTBLIT_ARITHMETIC_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "simd/uniform.hpp"
#include "surface/pixel.hpp"

// What HWY_INLINE is for a function, for a lambda.
#undef SOFTBLIT_INLINED
#if HWY_COMPILER_MSVC
#define SOFTBLIT_INLINED
#else
#define SOFTBLIT_INLINED HWY_ATTR __attribute__((always_inline))
#endif

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Up to 512 bits: scratch rows are padded for that.
using ByteTag = hn::CappedTag<std::uint8_t, 64>;
using WordTag = hn::CappedTag<std::uint16_t, 32>;
using QuadTag = hn::CappedTag<std::uint32_t, 16>;

using Bytes = hn::Vec<ByteTag>;
/// Channels from 0 to 255, with room for a product.
using Words = hn::Vec<WordTag>;
using Quads = hn::Vec<QuadTag>;

template <class V>
HWY_INLINE Bytes as_bytes(V v) {
  return hn::BitCast(ByteTag(), v);
}

template <class V>
HWY_INLINE Words as_words(V v) {
  return hn::BitCast(WordTag(), v);
}

template <class V>
HWY_INLINE Quads as_quads(V v) {
  return hn::BitCast(QuadTag(), v);
}

HWY_INLINE Words words(unsigned value) {
  return hn::Set(WordTag(), static_cast<std::uint16_t>(value));
}

HWY_INLINE Quads quads(std::uint32_t value) {
  return hn::Set(QuadTag(), value);
}

/// Rearranges each pixel: the result's bytes are its bytes number B0, B1, B2 and B3.
template <int B0, int B1, int B2, int B3>
HWY_INLINE Bytes shuffle(Bytes pixels) {
  alignas(16) static constexpr std::uint8_t order[16] = {
      B0,     B1,     B2,     B3,     B0 + 4,  B1 + 4,  B2 + 4,  B3 + 4,
      B0 + 8, B1 + 8, B2 + 8, B3 + 8, B0 + 12, B1 + 12, B2 + 12, B3 + 12};
  return hn::TableLookupBytes(pixels, hn::LoadDup128(ByteTag(), order));
}

/// Blue and red of packed pixels.
HWY_INLINE Words low_bytes(Bytes v) {
  return hn::And(as_words(v), words(0xFF));
}

/// Green and alpha of packed pixels.
HWY_INLINE Words high_bytes(Bytes v) {
  return hn::ShiftRight<8>(as_words(v));
}

HWY_INLINE Bytes join_bytes(Words low, Words high) {
  return as_bytes(hn::Or(low, hn::ShiftLeft<8>(high)));
}

/// Each packed pixel's alpha, which is its byte number A, in both of its words.
template <int A = 3>
HWY_INLINE Words alpha_of(Bytes pixels) {
  constexpr std::uint8_t zero = 0x80;
  alignas(16) static constexpr std::uint8_t order[16] = {A,      zero, A,      zero, A + 4, zero,
                                                         A + 4,  zero, A + 8,  zero, A + 8, zero,
                                                         A + 12, zero, A + 12, zero};
  return as_words(hn::TableLookupBytesOr0(pixels, hn::LoadDup128(ByteTag(), order)));
}

HWY_INLINE Bytes with_alpha_of(Bytes colors, Bytes alphas) {
  return as_bytes(hn::IfVecThenElse(quads(alpha_bits), as_quads(alphas), as_quads(colors)));
}

HWY_INLINE Bytes make_opaque(Bytes pixels) {
  return as_bytes(hn::Or(as_quads(pixels), quads(alpha_bits)));
}

/// 255 - a
HWY_INLINE Words inverse(Words a) {
  return hn::Xor(a, words(255));
}

/// round(product / 255), for a product up to 255 * 255.
HWY_INLINE Words div255(Words product) {
  return hn::MulHigh(hn::Add(product, words(128)), words(257));
}

/// round(a * b / 255)
HWY_INLINE Words mul(Words a, Words b) {
  return div255(hn::Mul(a, b));
}

HWY_INLINE Bytes mul(Bytes a, Words b) {
  return join_bytes(mul(low_bytes(a), b), mul(high_bytes(a), b));
}

HWY_INLINE Bytes mul(Bytes a, Bytes b) {
  return join_bytes(mul(low_bytes(a), low_bytes(b)), mul(high_bytes(a), high_bytes(b)));
}

HWY_INLINE Uniform inverse(Uniform a) {
  return a.inverse();
}

/// Multiplies the even lanes by one value and the odd lanes by another.
HWY_INLINE Words mul(Words a, Uniform even, Uniform odd) {
  const hn::RebindToSigned<WordTag> tag;
  const Quads factors = quads(even.factor | odd.factor << 16);
  return as_words(hn::MulFixedPoint15(hn::BitCast(tag, a), hn::BitCast(tag, factors)));
}

HWY_INLINE Words mul(Words a, Uniform b) {
  return mul(a, b, b);
}

HWY_INLINE Bytes mul(Bytes a, Uniform b) {
  return join_bytes(mul(low_bytes(a), b), mul(high_bytes(a), b));
}

/// Multiplies the low and high bytes of packed pixels by a colour, and joins them again.
HWY_INLINE Bytes mul(Words low, Words high, const UniformColor& color) {
  return join_bytes(mul(low, color.b, color.r), mul(high, color.g, color.a));
}

/// min(a + b, 255)
template <class V>
HWY_INLINE V sum(V a, V b) {
  return hn::BitCast(hn::DFromV<V>(), hn::SaturatedAdd(as_bytes(a), as_bytes(b)));
}

HWY_INLINE Bytes premultiply(Bytes straight) {
  return mul(make_opaque(straight), alpha_of(straight));
}

/// round(c * 255 / a), at most 255, for each colour channel; all zero where a is 0.
HWY_INLINE Bytes unpremultiply(Bytes premultiplied) {
  const hn::RebindToFloat<QuadTag> floats;
  const hn::RebindToSigned<QuadTag> ints;
  const Quads pixels = as_quads(premultiplied);
  const auto alpha = hn::BitCast(ints, hn::ShiftRight<24>(pixels));
  const auto factor =
      hn::Div(hn::Set(floats, 255), hn::ConvertTo(floats, hn::Max(alpha, hn::Set(ints, 1))));
  // A quotient is a half or at least 1/510 away from one, and float errs by far less than 1/1024.
  const auto half = hn::Set(floats, 0.5F + 1.0F / 1024);
  const auto divide = [&](Quads shifted) SOFTBLIT_INLINED {
    const auto channel = hn::ConvertTo(floats, hn::BitCast(ints, hn::And(shifted, quads(0xFF))));
    const auto quotient = hn::Min(hn::MulAdd(channel, factor, half), hn::Set(floats, 255));
    return as_quads(hn::ConvertTo(ints, quotient));
  };
  const Quads colors = hn::Or3(divide(pixels), hn::ShiftLeft<8>(divide(hn::ShiftRight<8>(pixels))),
                               hn::ShiftLeft<16>(divide(hn::ShiftRight<16>(pixels))));
  const Quads straight = hn::OrAnd(colors, pixels, quads(alpha_bits));
  return as_bytes(hn::IfThenZeroElse(hn::Eq(as_quads(alpha), quads(0)), straight));
}

/// The nearest of 2^Bits levels.
template <int Bits>
HWY_INLINE Words narrow_channel(Words channel) {
  constexpr Uniform top_level = uniform((1 << Bits) - 1);
  return mul(channel, top_level);
}

/// Back to 8 bits by repeating the top bits. The level lies `Shift` bits up in an empty word.
template <int Bits, int Shift>
HWY_INLINE Words widen_channel(Words level) {
  return hn::MulHigh(level, words(((1 << Bits) + 1) << (24 - 2 * Bits - Shift)));
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
