// Gradients, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/ramps.cpp"
#include <hwy/foreach_target.h>

#include "simd/access-inl.hpp"
#include "simd/ramps.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

namespace {

/// `from + round((to - from) * weight / 2^15)`
HWY_INLINE Words between(Words from, Words to, Words weight) {
  const hn::RebindToSigned<WordTag> tag;
  const auto rise = hn::BitCast(tag, hn::Sub(to, from));
  return hn::Add(from, as_words(hn::MulFixedPoint15(rise, hn::BitCast(tag, weight))));
}

HWY_FLATTEN void mix(Bgra* pixels, const Ramp& ramp) {
  const hn::RebindToSigned<QuadTag> tag;
  const Bytes from = as_bytes(quads(ramp.from));
  const Bytes to = as_bytes(quads(ramp.to));
  const auto* columns = reinterpret_cast<const std::byte*>(ramp.column_weights);
  const int width = ramp.width;
  // The full weight does not fit a signed word, and one less rounds to the same colours.
  const auto most = hn::Set(tag, full_weight - 1);
  for (int y = 0; y < ramp.height; ++y, pixels += width) {
    const auto row = hn::Set(tag, ramp.row_weights[y]);
    for_each_vector(tag, width, [&](auto access) SOFTBLIT_INLINED {
      const auto held = hn::Clamp(hn::Add(access.load(tag, columns), row), hn::Zero(tag), most);
      const Words weight = as_words(shuffle<0, 1, 0, 1>(as_bytes(held)));
      const Bytes mixed = join_bytes(between(low_bytes(from), low_bytes(to), weight),
                                     between(high_bytes(from), high_bytes(to), weight));
      access.store(QuadTag(), as_quads(mixed), reinterpret_cast<std::byte*>(pixels));
    });
  }
}

}  // namespace

extern constinit const RampSteps ramp_steps = {mix};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
