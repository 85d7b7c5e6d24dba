// Composes loads, the tint, a blend and a store into the row loop that a recipe describes.
#if defined(SOFTBLIT_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_ROW_INL
#undef SOFTBLIT_ROW_INL
#else
#define SOFTBLIT_ROW_INL
#endif

#include <hwy/cache_control.h>

#include <cstring>

#include "simd/blends-inl.hpp"
#include "simd/formats-inl.hpp"
#include "simd/repack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

/// The CPU foresees the use of a row this long by itself, and hints only get in its way.
inline constexpr int long_row_bytes = 2048;

/// Draws rows as `R` says. It holds a copy of all that it needs, which the stores cannot alias.
template <Recipe R>
class RowLoop {
 public:
  /// Each byte of the source goes to the destination as it is.
  static constexpr bool only_moves =
      R.blend == Blend::copy && R.source == R.dst && !R.tinted && !R.keyed;

  HWY_INLINE explicit RowLoop(const Params& params)
      : params_{params.color, {params.key.value, params.key.mask}, params.palette},
        color_(unpack(params.color)),
        flash_(unpack(params.flash)) {}

  /// Draws `count` pixels, at least one, and meanwhile fetches as many from `later` into the cache.
  HWY_INLINE void draw(std::byte* dst, const std::byte* source, std::size_t count,
                       const std::byte* later) const {
    if constexpr (only_bits && dst_bytes == 3) {
      RowLoop<Recipe{Format::alpha8, Format::alpha8}>(params_).draw(dst, source, count * 3, later);
    } else if constexpr (source_bytes(R.source) == 3 || dst_bytes == 3) {
      repack_row<R.source, R.dst>(dst, source, count);
    } else if (only_moves && count * dst_bytes > long_row_bytes) {
      // The C library knows how to fill whole cache lines without reading them first.
      std::memmove(dst, source, count * dst_bytes);
    } else {
      for_each_vector(Tag(), count, [&](auto access) SOFTBLIT_INLINED {
        hwy::Prefetch(later + access.first * dst_bytes);
        step(access, dst, access, source);
      });
      hwy::Prefetch(later + count * dst_bytes - 1);
    }
  }

  /// Whether rows of that width can go to `draw_narrow`, which has no branch.
  HWY_INLINE static bool is_narrow(std::size_t count) {
    return can_pair_rows && count <= hn::Lanes(Tag());
  }

  HWY_INLINE void draw_narrow(std::byte* dst, const std::byte* source, std::size_t count) const {
    if constexpr (can_pair_rows) {
      step(Part{0, count}, dst, Part{0, count}, source);
    }
  }

  /// Whether `draw_two` is the quicker way for rows of that width.
  HWY_INLINE static bool pairs_rows(std::size_t count) {
    return can_pair_rows && count <= hn::Lanes(Tag()) / 2;
  }

  /// Draws two rows at once.
  HWY_INLINE void draw_two(const Block& a, const Block& b) const {
    if constexpr (can_pair_rows) {
      const Part first = {0, static_cast<std::size_t>(a.width)};
      const Part second = {0, static_cast<std::size_t>(b.width)};
      step(TwoRows{{first, 0}, {second, b.dst.first - a.dst.first}}, a.dst.first,
           TwoRows{{first, 0}, {second, b.source.first - a.source.first}}, a.source.first);
    }
  }

  /// Fetches both ends of a narrow row.
  HWY_INLINE static void fetch(const std::byte* row, std::size_t count) {
    hwy::Prefetch(row);
    hwy::Prefetch(row + count * dst_bytes - 1);
  }

 private:
  static constexpr int dst_bytes = bytes_per_pixel(R.dst);
  static constexpr bool planar = is_planar(R.source) || is_planar(R.dst);
  /// A copy that has no need to know what the bits mean.
  static constexpr bool only_bits =
      R.blend == Blend::copy && !R.tinted && (R.source == R.dst || R.source == solid);

  static constexpr bool can_pair_rows =
      !HWY_MEM_OPS_MIGHT_FAULT && dst_bytes != 3 && source_bytes(R.source) != 3;

  /// Has a lane for each pixel of a step.
  using Tag = std::conditional_t<only_bits && dst_bytes == 1, ByteTag,
                                 std::conditional_t<planar, WordTag, QuadTag>>;

  template <class Access>
  HWY_INLINE void step(Access to, std::byte* dst, Access from, const std::byte* source) const {
    if constexpr (only_bits) {
      move_bits(to, dst, from, source);
    } else if constexpr (planar) {
      draw_planar(to, dst, from, source);
    } else {
      draw_packed(to, dst, from, source);
    }
  }

  template <class Access>
  HWY_INLINE void move_bits(Access to, std::byte* dst, Access from, const std::byte* source) const {
    const Tag tag;
    if constexpr (R.source == solid) {
      to.store(tag, hn::Set(tag, static_cast<hn::TFromD<Tag>>(params_.color)), dst);
    } else if constexpr (R.keyed) {
      const auto raw = from.load(tag, source);
      const auto keyed = is_keyed(raw, params_.key);
      to.store(tag, hn::IfThenElse(keyed, to.load(tag, dst), raw), dst);
    } else {
      to.store(tag, from.load(tag, source), dst);
    }
  }

  template <class Access>
  HWY_INLINE void draw_packed(Access to, std::byte* dst, Access from,
                              const std::byte* source) const {
    Bytes s = load<R.source>(from, source, params_);
    Words a = load_alpha<R.source>(from, source, s);
    if constexpr (R.tinted) {
      Words low = R.source == Format::alpha8 ? a : low_bytes(s);
      Words high = R.source == Format::alpha8 ? a : high_bytes(s);
      if constexpr (R.flashed) {
        // The two products of alpha add up to alpha again.
        low = sum(mul(low, flash_.a.inverse()), mul(a, flash_.b, flash_.r));
        high = sum(mul(high, flash_.a.inverse()), mul(a, flash_.g, flash_.a));
      }
      s = mul(low, high, color_);
      a = mul(a, color_.a);
    }
    if constexpr (R.blend != Blend::copy) {
      const Bytes d = load<R.dst>(to, dst, params_);
      s = blend<R.blend>(s, d, source_alpha(a), alpha_of(d));
    }
    if constexpr (R.keyed) {
      static_assert(R.dst == working);
      const auto keyed = is_keyed(load_raw<R.source>(from, source), params_.key);
      s = as_bytes(hn::IfThenElse(keyed, load_raw<R.dst>(to, dst), as_quads(s)));
    }
    store<R.dst>(to, dst, s);
  }

  template <class Access>
  HWY_INLINE void draw_planar(Access to, std::byte* dst, Access from,
                              const std::byte* source) const {
    static_assert(!R.keyed && !R.flashed);
    Words b, g, r, a;
    load_planes<R.source>(from, source, params_, b, g, r, a);
    if constexpr (R.tinted) {
      b = mul(b, color_.b);
      g = mul(g, color_.g);
      r = mul(r, color_.r);
      a = mul(a, color_.a);
    }
    if constexpr (R.blend != Blend::copy) {
      Words db, dg, dr, da;
      load_planes<R.dst>(to, dst, params_, db, dg, dr, da);
      const auto sa = source_alpha(a);
      b = blend<R.blend>(b, db, sa, da);
      g = blend<R.blend>(g, dg, sa, da);
      r = blend<R.blend>(r, dr, sa, da);
      a = blend<R.blend>(a, da, sa, da);
    }
    store_planes<R.dst>(to, dst, b, g, r, a);
  }

  /// The tinted source's alpha, as a Uniform if it is the same everywhere.
  HWY_INLINE auto source_alpha([[maybe_unused]] Words alpha) const {
    if constexpr (R.source == solid || (R.tinted && !has_alpha(R.source))) {
      return color_.a;
    } else {
      return alpha;
    }
  }

  Params params_;
  UniformColor color_;
  UniformColor flash_;
};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
