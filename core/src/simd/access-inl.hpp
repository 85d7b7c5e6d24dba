// Reading and writing one vector of a row: all of it, or only the first few pixels.
//
// Pixels are addressed as bytes, so nothing needs alignment.
#if defined(SOFTBLIT_ACCESS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOFTBLIT_ACCESS_INL
#undef SOFTBLIT_ACCESS_INL
#else
#define SOFTBLIT_ACCESS_INL
#endif

#include <cstddef>

#include "simd/arithmetic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

template <class Tag>
using BytesOf = hn::Repartition<std::uint8_t, Tag>;

/// A whole vector, starting `first` pixels into the row.
struct Whole {
  std::size_t first;

  template <class Tag>
  HWY_INLINE const std::uint8_t* start(Tag /*tag*/, const std::byte* row) const {
    return reinterpret_cast<const std::uint8_t*>(row) + first * sizeof(hn::TFromD<Tag>);
  }

  template <class Tag>
  HWY_INLINE std::uint8_t* start(Tag /*tag*/, std::byte* row) const {
    return reinterpret_cast<std::uint8_t*>(row) + first * sizeof(hn::TFromD<Tag>);
  }

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, const std::byte* row) const {
    return hn::BitCast(tag, hn::LoadU(BytesOf<Tag>(), start(tag, row)));
  }

  template <class Tag>
  HWY_INLINE void store(Tag tag, hn::Vec<Tag> v, std::byte* row) const {
    hn::StoreU(hn::BitCast(BytesOf<Tag>(), v), BytesOf<Tag>(), start(tag, row));
  }

  /// The pixels that fill the lower and the upper `half` lanes. Store the upper ones first.
  HWY_INLINE Whole lower(std::size_t /*half*/) const { return *this; }
  HWY_INLINE Whole upper(std::size_t half) const { return {first + half}; }
};

#if HWY_MEM_OPS_MIGHT_FAULT

/// From one pixel to a vector's worth, touching no other byte.
///
/// This target has no safe masks, so the vector's halves take the first and the last pixels, and
/// overlap. A pixel that is in both is loaded twice before either is stored, and gets the same
/// result twice. Fewer pixels than half a vector go the same way into a vector half as long.
struct Part {
  std::size_t first;
  std::size_t count;

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, const std::byte* row) const {
    constexpr std::size_t half = hn::MaxLanes(Tag()) / 2;
    if constexpr (half == 0) {
      return Whole{first}.load(tag, row);
    } else {
      const hn::Half<Tag> half_tag;
      if (half > 1 && count < half) {
        return hn::ZeroExtendVector(tag, load(half_tag, row));
      }
      return hn::Combine(tag, Whole{first + count - half}.load(half_tag, row),
                         Whole{first}.load(half_tag, row));
    }
  }

  template <class Tag>
  HWY_INLINE void store(Tag tag, hn::Vec<Tag> v, std::byte* row) const {
    constexpr std::size_t half = hn::MaxLanes(Tag()) / 2;
    if constexpr (half == 0) {
      Whole{first}.store(tag, v, row);
    } else {
      const hn::Half<Tag> half_tag;
      if (half > 1 && count < half) {
        return store(half_tag, hn::LowerHalf(half_tag, v), row);
      }
      Whole{first + count - half}.store(half_tag, hn::UpperHalf(half_tag, v), row);
      Whole{first}.store(half_tag, hn::LowerHalf(half_tag, v), row);
    }
  }

  HWY_INLINE Part lower(std::size_t half) const { return {first, HWY_MIN(count, half)}; }
  HWY_INLINE Part upper(std::size_t half) const {
    return {first + count - HWY_MIN(count, half), HWY_MIN(count, half)};
  }
};

#else

/// Up to a vector's worth of pixels, under a mask that keeps every other byte untouched.
struct Part {
  std::size_t first;
  std::size_t count;

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, const std::byte* row) const {
    return hn::BitCast(tag,
                       hn::MaskedLoad(mask(tag), BytesOf<Tag>(), Whole{first}.start(tag, row)));
  }

  template <class Tag>
  HWY_INLINE void store(Tag tag, hn::Vec<Tag> v, std::byte* row) const {
    hn::BlendedStore(hn::BitCast(BytesOf<Tag>(), v), mask(tag), BytesOf<Tag>(),
                     Whole{first}.start(tag, row));
  }

  HWY_INLINE Part lower(std::size_t half) const { return {first, HWY_MIN(count, half)}; }
  HWY_INLINE Part upper(std::size_t half) const {
    return {first + HWY_MIN(count, half), count - HWY_MIN(count, half)};
  }

 private:
  template <class Tag>
  HWY_INLINE auto mask(Tag /*tag*/) const {
    return hn::FirstN(BytesOf<Tag>(), count * sizeof(hn::TFromD<Tag>));
  }
};

#endif

/// Two rows of at most half a vector each, as the halves of one vector.
struct TwoRows {
  /// One of them.
  struct Row {
    Part part;
    std::ptrdiff_t offset;

    template <class Tag>
    HWY_INLINE hn::Vec<Tag> load(Tag tag, const std::byte* row) const {
      return part.load(tag, row + offset);
    }

    template <class Tag>
    HWY_INLINE void store(Tag tag, hn::Vec<Tag> v, std::byte* row) const {
      part.store(tag, v, row + offset);
    }
  };

  Row first;
  Row second;

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, const std::byte* row) const {
    const hn::Half<Tag> half;
    return hn::Combine(tag, second.load(half, row), first.load(half, row));
  }

  template <class Tag>
  HWY_INLINE void store(Tag /*tag*/, hn::Vec<Tag> v, std::byte* row) const {
    const hn::Half<Tag> half;
    first.store(half, hn::LowerHalf(half, v), row);
    second.store(half, hn::UpperHalf(half, v), row);
  }

  HWY_INLINE Row lower(std::size_t /*half*/) const { return first; }
  HWY_INLINE Row upper(std::size_t /*half*/) const { return second; }
};

/// Calls `step` with a Whole or a Part for each vector of a row, which must not be empty.
template <class Tag, class Step>
HWY_INLINE void for_each_vector(Tag tag, std::size_t count, Step step) {
  const std::size_t lanes = hn::Lanes(tag);
  // A mask costs less than a branch, so with masks even a full last vector is a Part.
  const std::size_t rest = HWY_MEM_OPS_MIGHT_FAULT ? count % lanes : (count - 1) % lanes + 1;
  for (std::size_t first = 0; first != count - rest; first += lanes) {
    step(Whole{first});
  }
  if (rest != 0) {
    step(Part{count - rest, rest});
  }
}

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
