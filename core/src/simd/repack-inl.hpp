// The load and the store of the 24-bit formats.
#if defined(SOFTBLIT_REPACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_REPACK_INL
#undef SOFTBLIT_REPACK_INL
#else
#define SOFTBLIT_REPACK_INL
#endif

#include <array>

#include "simd/access-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

/// Which byte of a pixel becomes its colour byte `i`.
template <Format From, Format To>
constexpr std::size_t byte_for(std::size_t i) {
  return From == Format::rgb24 || To == Format::rgb24 ? 2 - i : i;
}

/// From the 24-bit pixels that start a vector to working ones, or back. Bytes move only within
/// blocks of 128 bits, so whole lanes bring each block its four pixels, or take them away.
template <Format From, Format To>
HWY_INLINE Bytes repack(Bytes pixels) {
  constexpr std::size_t in = bytes_per_pixel(From);
  constexpr std::size_t out = bytes_per_pixel(To);
  alignas(16) static constexpr auto byte_order = [] {
    std::array<std::uint8_t, 16> bytes{};
    for (std::size_t i = 0; i < 4 * out; ++i) {
      bytes[i] = i / out * in + byte_for<From, To>(i % out % 3);
    }
    return bytes;
  }();
  static constexpr auto lane_order = [] {
    std::array<std::uint32_t, hn::MaxLanes(QuadTag())> lanes{};
    for (std::size_t i = 0; i < lanes.size() / 4 * out; ++i) {
      lanes[i] = i / out * in + i % out % 3;
    }
    return lanes;
  }();
  const auto move_bytes = [](Bytes v) SOFTBLIT_INLINED {
    return hn::TableLookupBytes(v, hn::LoadDup128(ByteTag(), byte_order.data()));
  };
  const auto move_lanes = [](Bytes v) SOFTBLIT_INLINED {
    if constexpr (lane_order.size() == 4) {
      return v;
    } else {
      const QuadTag tag;
      // A scalable vector may be shorter than the table.
      const Quads lanes = hn::And(hn::LoadU(tag, lane_order.data()), quads(hn::Lanes(tag) - 1));
      return as_bytes(hn::TableLookupLanes(as_quads(v), hn::IndicesFromVec(tag, lanes)));
    }
  };
  return in == 3 ? make_opaque(move_bytes(move_lanes(pixels))) : move_lanes(move_bytes(pixels));
}

/// A row of them. Three bytes fit no lane, so a vector reaches into the pixels after its own.
template <Format From, Format To>
HWY_INLINE void repack_row(std::byte* dst, const std::byte* source, std::size_t count) {
  constexpr std::size_t in = bytes_per_pixel(From);
  constexpr std::size_t out = bytes_per_pixel(To);
  const ByteTag tag;
  const std::size_t lanes = hn::Lanes(QuadTag());
  std::size_t done = 0;
  for (; (count - done) * 3 >= lanes * 4; done += lanes) {
    const Bytes pixels = Whole{done * in}.load(tag, source);
    Whole{done * out}.store(tag, repack<From, To>(pixels), dst);
  }
#if HWY_MEM_OPS_MIGHT_FAULT
  for (; done < count; ++done) {
    for (std::size_t i = 0; i < out; ++i) {
      dst[done * out + i] = i == 3 ? std::byte{255} : source[done * in + byte_for<From, To>(i)];
    }
  }
#else
  for (; done < count; done += lanes) {
    const std::size_t rest = HWY_MIN(count - done, lanes);
    const Bytes pixels = Part{done * in, rest * in}.load(tag, source);
    Part{done * out, rest * out}.store(tag, repack<From, To>(pixels), dst);
  }
#endif
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
