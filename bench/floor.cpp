#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "floor.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::bench::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// XORs the whole vectors from `x` on, and returns where they end.
template <class From, class To, class WiderTag>
HWY_INLINE int xor_vectors(WiderTag wider, To* dst, const From* source, int x, int width) {
  const hn::Rebind<From, WiderTag> from;
  const hn::Rebind<To, WiderTag> to;
  for (const auto lanes = static_cast<int>(hn::Lanes(wider)); x + lanes <= width; x += lanes) {
    const auto s = hn::LoadU(from, source + x);
    const auto d = hn::LoadU(to, dst + x);
    if constexpr (sizeof(From) < sizeof(To)) {
      hn::StoreU(hn::Xor(d, hn::PromoteTo(to, s)), to, dst + x);
    } else if constexpr (sizeof(From) > sizeof(To)) {
      hn::StoreU(hn::Xor(d, hn::TruncateTo(to, s)), to, dst + x);
    } else {
      hn::StoreU(hn::Xor(d, s), to, dst + x);
    }
  }
  return x;
}

template <class From, class To>
void xor_rows(const MutView& dst, Point at, const View& source, Size size) {
  using Wider = std::conditional_t<(sizeof(From) > sizeof(To)), From, To>;
  const std::ptrdiff_t source_stride = source.height() == 1 ? 0 : source.stride();
  const std::ptrdiff_t dst_stride = dst.stride();
  const std::byte* from_row = source.data();
  std::byte* to_row = dst.data() + at.y * dst_stride;
  for (int y = 0; y < size.h; ++y) {
    const auto* from = reinterpret_cast<const From*>(from_row + y * source_stride);
    auto* to = reinterpret_cast<To*>(to_row + y * dst_stride) + at.x;
    int x = xor_vectors(hn::ScalableTag<Wider>(), to, from, 0, size.w);
    x = xor_vectors(hn::CappedTag<Wider, 16>(), to, from, x, size.w);
    for (; x < size.w; ++x) {
      to[x] ^= static_cast<To>(from[x]);
    }
  }
}

template <class To>
auto xor_onto(int source_bytes) {
  return source_bytes == 4   ? xor_rows<std::uint32_t, To>
         : source_bytes == 2 ? xor_rows<std::uint16_t, To>
                             : xor_rows<std::uint8_t, To>;
}

auto xor_for(int source_bytes, int dst_bytes) {
  return dst_bytes == 4   ? xor_onto<std::uint32_t>(source_bytes)
         : dst_bytes == 2 ? xor_onto<std::uint16_t>(source_bytes)
                          : xor_onto<std::uint8_t>(source_bytes);
}

}  // namespace softblit::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace softblit::bench {

HWY_EXPORT(xor_for);

void add_floor(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const int dst_bytes = bytes_per_pixel(loop.dst);
  const int source_bytes = loop.is_fill() ? dst_bytes : bytes_per_pixel(loop.source);
  if (source_bytes == 3 || dst_bytes == 3) {
    return;
  }
  const auto draw = HWY_DYNAMIC_DISPATCH(xor_for)(source_bytes, dst_bytes);
  const auto prepare = [=](Scene& scene) -> Draw {
    // A fill has no source, so one row stands in for it.
    const Surface art = loop.is_fill() ? Surface({size.w, 1}, loop.dst) : scene.art;
    return [=, &scene](Point at) { draw(scene.canvas, at, art, size); };
  };
  contenders.push_back({"floor", Side::floor, prepare});
}

}  // namespace softblit::bench

#endif
