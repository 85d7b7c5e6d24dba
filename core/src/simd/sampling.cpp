// The transforms' sampling steps, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/sampling.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "simd/access-inl.hpp"
#include "simd/sampling.hpp"
#include "surface/pixel_size.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {
namespace {

using IntTag = hn::RebindToSigned<QuadTag>;

HWY_INLINE int quad_lanes() {
  static_assert(hn::MaxLanes(QuadTag()) <= pitch_step);
  return static_cast<int>(hn::Lanes(QuadTag()));
}

/// As many pixels of 1, 2 or 4 bytes as `Tag` has lanes.
template <std::size_t Size, class Tag>
using PixelTag = hn::Rebind<hwy::UnsignedFromSize<Size>, Tag>;

/// Moves each pixel into a 32-bit lane.
template <class Tag, class V>
HWY_INLINE hn::Vec<Tag> spread([[maybe_unused]] Tag tag, V pixels) {
  if constexpr (sizeof(hn::TFromV<V>) == 4) {
    return pixels;
  } else {
    return hn::PromoteTo(tag, pixels);
  }
}

/// The tag is needed, because a scalable vector's type does not tell how many lanes are in use.
template <std::size_t Size, class Tag, class Access>
HWY_INLINE void store_spread(Tag /*tag*/, Access access, hn::Vec<Tag> pixels, std::byte* row) {
  const PixelTag<Size, Tag> tag;
  if constexpr (Size == 4) {
    access.store(tag, pixels, row);
  } else if constexpr (Size == 2) {
    access.store(tag, hn::TruncateTo(tag, pixels), row);
  } else {
    // In Highway 1.0.3, TruncateTo gives the wrong bytes on AVX3_DL.
    access.store(tag, hn::U8FromU32(pixels), row);
  }
}

/// Starts the same place in the next tile on its way to the cache. There need not be one.
HWY_INLINE void fetch_below(const std::byte* pixel, std::ptrdiff_t stride, std::ptrdiff_t rows) {
  const auto address = reinterpret_cast<std::uintptr_t>(pixel) + stride * rows;
  hwy::Prefetch(reinterpret_cast<const std::byte*>(address));  // NOLINT(performance-no-int-to-ptr)
}

/// Copies a source whose rows run backwards in memory, and are at least one vector long.
template <std::size_t Size, class Tag>
HWY_INLINE void copy_mirrored(Tag tag, MutRows out, const Grid grid) {
  const auto lanes = static_cast<int>(hn::Lanes(tag));
  const auto copy_vector = [&](int x, int y) SOFTBLIT_INLINED {
    const std::byte* from = grid.first + y * grid.y_step - (x + lanes - 1) * Size;
    const auto pixels = spread(tag, Whole{0}.load(PixelTag<Size, Tag>(), from));
    std::byte* to = out.first + y * out.stride + x * Size;
    store_spread<Size>(tag, Whole{0}, hn::Reverse(tag, pixels), to);
    fetch_below(to, out.stride, grid.size.h);
  };
  for (int y = 0; y < grid.size.h; ++y) {
    for (int x = 0; x < grid.size.w - lanes; x += lanes) {
      copy_vector(x, y);
    }
    copy_vector(grid.size.w - lanes, y);
  }
}

/// Four pixels from `first`, then four from `step` bytes further on, until there are `Lanes`.
template <int Lanes, class Tag>
HWY_INLINE hn::Vec<Tag> load_fours(Tag tag, const std::byte* first,
                                   [[maybe_unused]] std::ptrdiff_t step) {
  if constexpr (Lanes == 4) {
    return Whole{0}.load(tag, first);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_fours<Lanes / 2>(half, first + Lanes / 8 * step, step),
                       load_fours<Lanes / 2>(half, first, step));
  }
}

/// Copies a source whose columns lie along memory, and that is at least one vector wide and four
/// pixels high. Each 128-bit block of a vector turns a square of 4x4 pixels.
template <std::size_t Size, class Tag>
HWY_INLINE void copy_transposed(Tag tag, MutRows out, Grid grid) {
  const hn::Repartition<std::uint64_t, Tag> pairs;
  const auto lanes = static_cast<int>(hn::Lanes(tag));
  if (grid.y_step < 0) {
    out = {out.first + (grid.size.h - 1) * out.stride, -out.stride};
    grid.first = grid.at(0, grid.size.h - 1);
  }
  for (int next_x = 0; next_x < grid.size.w; next_x += lanes) {
    const int x = std::min(next_x, grid.size.w - lanes);
    for (int next_y = 0; next_y < grid.size.h; next_y += 4) {
      const int y = std::min(next_y, grid.size.h - 4);
      const auto columns = [&](int i) SOFTBLIT_INLINED {
        const std::byte* first = grid.first + (x + i) * grid.x_step + y * Size;
        return spread(
            tag, load_fours<hn::MaxLanes(Tag())>(PixelTag<Size, Tag>(), first, 4 * grid.x_step));
      };
      const auto put = [&](int i, auto left, auto right) SOFTBLIT_INLINED {
        std::byte* row = out.first + (y + i) * out.stride + x * Size;
        const auto a = hn::BitCast(pairs, left);
        const auto b = hn::BitCast(pairs, right);
        store_spread<Size>(tag, Whole{0}, hn::BitCast(tag, hn::InterleaveLower(pairs, a, b)), row);
        store_spread<Size>(tag, Whole{0}, hn::BitCast(tag, hn::InterleaveUpper(pairs, a, b)),
                           row + out.stride);
      };
      const auto a = columns(0), b = columns(1), c = columns(2), d = columns(3);
      put(0, hn::InterleaveLower(tag, a, b), hn::InterleaveLower(tag, c, d));
      put(2, hn::InterleaveUpper(tag, a, b), hn::InterleaveUpper(tag, c, d));
    }
  }
}

/// Says whether it could copy the source in vectors of that length.
template <std::size_t Size, class Tag>
HWY_INLINE bool copy_in_vectors(Tag tag, MutRows out, const Grid& source) {
  if (source.size.w < static_cast<int>(hn::Lanes(tag))) {
    return false;
  }
  if (source.x_step == -source.bytes) {
    copy_mirrored<Size>(tag, out, source);
    return true;
  }
  if (std::abs(source.y_step) == Size && source.size.h >= 4) {
    copy_transposed<Size>(tag, out, source);
    return true;
  }
  return false;
}

/// load_fours has to know the length of a vector when it is compiled.
constexpr std::size_t known_lanes = HWY_HAVE_SCALABLE ? 4 : pitch_step;

HWY_FLATTEN void copy(MutRows out, const Grid& source) {
  with_pixel_size(source.bytes, [&]<std::size_t Size>(PixelSize<Size>) HWY_ATTR {
    if constexpr (Size != 3) {
      if (copy_in_vectors<Size>(hn::CappedTag<std::uint32_t, known_lanes>(), out, source) ||
          copy_in_vectors<Size>(hn::CappedTag<std::uint32_t, 4>(), out, source)) {
        return;
      }
    }
    const Grid grid = source;
    for (int y = 0; y < grid.size.h; ++y) {
      HWY_UNROLL(4)
      for (int x = 0; x < grid.size.w; ++x) {
        std::memcpy(out.first + y * out.stride + x * Size, grid.at(x, y), Size);
      }
    }
  });
}

/// Takes columns out of a row by shuffling: from one vector of it, or from a few that lie side by
/// side. That is far quicker than a gather.
struct Windows {
  /// Where the first starts, unless that would take it past the row's end.
  int first;
  /// Of the row. Only a target with safe masks can have it shorter than a vector.
  int width;

  template <std::size_t Size, int Count>
  HWY_INLINE Quads pick(const std::byte* row, hn::Vec<IntTag> columns) const {
    const int lanes = quad_lanes();
    const int length = HWY_MEM_OPS_MIGHT_FAULT ? lanes : std::min(lanes, width);
    const int start = std::min(first + (Count - 1) * lanes, width - length);
#if HWY_MEM_OPS_MIGHT_FAULT
    const Whole window = {static_cast<std::size_t>(start)};
#else
    const Part window = {static_cast<std::size_t>(start), static_cast<std::size_t>(length)};
#endif
    const auto within = hn::Sub(columns, hn::Set(IntTag(), start));
    const Quads pixels = hn::TableLookupLanes(
        spread(QuadTag(), window.load(PixelTag<Size, QuadTag>(), row)),
        hn::IndicesFromVec(QuadTag(), hn::And(within, hn::Set(IntTag(), lanes - 1))));
    if constexpr (Count == 1) {
      return pixels;
    } else {
      const auto earlier = hn::RebindMask(QuadTag(), hn::Lt(within, hn::Zero(IntTag())));
      return hn::IfThenElse(earlier, pick<Size, Count - 1>(row, columns), pixels);
    }
  }
};

/// The part of `values` that one vector holds.
template <class Access>
HWY_INLINE std::span<const int> values_in(Access access, std::span<const int> values) {
  return values.subspan(access.first,
                        std::min<std::size_t>(quad_lanes(), values.size() - access.first));
}

/// One vector's worth of `pick`, for every row. Says whether the columns were near enough together.
template <std::size_t Size, class Access>
HWY_INLINE bool pick_by_shuffling(Access access, MutRows out, const Grid grid,
                                  std::span<const int> all_columns, std::span<const int> rows) {
  const int lanes = quad_lanes();
  if (std::abs(grid.x_step) != Size || (HWY_MEM_OPS_MIGHT_FAULT && grid.size.w < lanes)) {
    return false;
  }
  // From here on, columns count along memory.
  const std::span<const int> own = values_in(access, all_columns);
  const bool mirrored = grid.x_step < 0;
  const int last = grid.size.w - 1;
  const std::byte* first = grid.at(mirrored ? last : 0, 0);
  const Windows windows = {mirrored ? last - own.back() : own.front(), grid.size.w};
  const auto given = access.load(IntTag(), std::as_bytes(all_columns).data());
  const auto columns = mirrored ? hn::Sub(hn::Set(IntTag(), last), given) : given;

  const auto pick_rows = [&](auto count) SOFTBLIT_INLINED {
    Quads pixels = quads(0);
    for (int picked = -1; const int row : rows) {
      if (std::exchange(picked, row) != row) {
        pixels = windows.pick<Size, count()>(first + row * grid.y_step, columns);
      }
      store_spread<Size>(QuadTag(), access, pixels, out.first);
      fetch_below(out.first + access.first * Size, out.stride, std::ssize(rows));
      out.first += out.stride;
    }
  };
  const int reach = own.back() - own.front();
  if (reach < lanes) {
    pick_rows(std::integral_constant<int, 1>());
  } else if (reach < 2 * lanes) {
    pick_rows(std::integral_constant<int, 2>());
  } else if (lanes >= 16 && reach < 5 * lanes) {
    pick_rows(std::integral_constant<int, 5>());
  } else {
    return false;
  }
  return true;
}

HWY_FLATTEN void pick(MutRows out, const Grid& source, std::span<const int> columns,
                      std::span<const int> rows) {
  const Grid grid = source;
  with_pixel_size(grid.bytes, [&]<std::size_t Size>(PixelSize<Size>) HWY_ATTR {
    for_each_vector(QuadTag(), columns.size(), [&](auto access) SOFTBLIT_INLINED {
      if constexpr (Size != 3) {
        if (pick_by_shuffling<Size>(access, out, grid, columns, rows)) {
          return;
        }
      }
      const std::span<const int> own = values_in(access, columns);
      const std::size_t count = own.size();
      std::byte* to = out.first + access.first * Size;
      for (const int row : rows) {
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < count; ++i) {
          std::memcpy(to + i * Size, grid.at(own[i], row), Size);
        }
        to += out.stride;
      }
    });
  });
}

/// The share of the second of two pixels, from 0 to 256, in the form that `lerp` takes: times
/// -128, so that 256 fits, and in both halves.
HWY_INLINE Words weight_of(Quads share) {
  return hn::Mul(as_words(shuffle<0, 1, 0, 1>(as_bytes(share))), words(0x10000 - 128));
}

/// round(a + (b - a) * share / 256)
HWY_INLINE Words lerp(Words a, Words b, Words weight) {
  const hn::RebindToSigned<WordTag> tag;
  return hn::Add(
      a, as_words(hn::MulFixedPoint15(hn::BitCast(tag, hn::Sub(a, b)), hn::BitCast(tag, weight))));
}

/// Mixes packed pixels, and leaves their low and high bytes apart for the next mix.
HWY_INLINE void mix_apart(Quads a, Quads b, Words weight, Words& low, Words& high) {
  low = lerp(low_bytes(as_bytes(a)), low_bytes(as_bytes(b)), weight);
  high = lerp(high_bytes(as_bytes(a)), high_bytes(as_bytes(b)), weight);
}

/// The first of the two pixels that a position in 256ths lies between. Sets their weight.
HWY_INLINE Quads first_of_pair(Quads position, int length, Words& weight) {
  const Quads first = hn::Min(hn::ShiftRight<8>(position), quads(std::max(length - 2, 0)));
  weight = weight_of(hn::Sub(position, hn::ShiftLeft<8>(first)));
  return first;
}

/// One vector's worth of `mix`, for every row. The two source rows in use stay in registers.
template <int WindowCount, class Access>
HWY_INLINE void mix_down(Access access, MutRows out, const Grid grid, Quads positions,
                         Windows windows, std::span<const int> rows) {
  Words x_weight;
  const auto lefts = hn::BitCast(IntTag(), first_of_pair(positions, grid.size.w, x_weight));
  const auto mix_across = [&](int y, Words& low, Words& high) SOFTBLIT_INLINED {
    const std::byte* row = grid.first + y * grid.y_step;
    mix_apart(windows.pick<sizeof(Bgra), WindowCount>(row, lefts),
              windows.pick<sizeof(Bgra), WindowCount>(row + sizeof(Bgra), lefts), x_weight, low,
              high);
  };
  Words above_low = words(0), above_high = words(0), below_low = words(0), below_high = words(0);
  int above = -2;
  for (const int position : rows) {
    if (const int y = position >> 8; y != above) {
      if (y == above + 1) {
        above_low = below_low;
        above_high = below_high;
      } else {
        mix_across(y, above_low, above_high);
      }
      mix_across(std::min(y + 1, grid.size.h - 1), below_low, below_high);
      above = y;
    }
    const Words y_weight = words(0x10000 - 128 * (position & 255));
    const Bytes pixels =
        join_bytes(lerp(above_low, below_low, y_weight), lerp(above_high, below_high, y_weight));
    access.store(QuadTag(), as_quads(pixels), out.first);
    out.first += out.stride;
  }
}

HWY_FLATTEN void mix(MutRows out, const Grid& source, std::span<const int> columns,
                     std::span<const int> rows) {
  const Grid grid = source;
  for_each_vector(QuadTag(), columns.size(), [&](auto access) SOFTBLIT_INLINED {
    const std::span<const int> own = values_in(access, columns);
    const Quads positions = access.load(QuadTag(), std::as_bytes(columns).data());
    // They hold the left pixel of each pair, which is never the row's last.
    const Windows windows = {own.front() >> 8, grid.size.w - 1};
    if ((own.back() >> 8) - windows.first < quad_lanes()) {
      mix_down<1>(access, out, grid, positions, windows, rows);
    } else {
      mix_down<2>(access, out, grid, positions, windows, rows);
    }
  });
}

/// One coordinate of a walk in 16.16 fixed point, for the steps in the lanes of `steps`. The upper
/// and lower bits go separately, so that they fit 32-bit lanes with nothing lost.
HWY_INLINE Quads coordinate(std::int64_t start, std::int64_t step, Quads steps) {
  const auto along = [&](std::int64_t from, std::int64_t by) SOFTBLIT_INLINED {
    return hn::Add(quads(static_cast<std::uint32_t>(from)),
                   hn::Mul(steps, quads(static_cast<std::uint32_t>(by))));
  };
  return hn::Add(along(start >> 16, step >> 16),
                 hn::ShiftRight<16>(along(start & 0xFFFF, step & 0xFFFF)));
}

/// Where the pixels of some trails are.
class Places {
 public:
  /// `locate(i, x, y)` turns the 16.16 coordinates of steps `i` and on into columns and rows.
  template <class Locate>
  HWY_INLINE Places(const Grid& source, std::span<const Trail> trails, Locate locate)
      : grid_(source),
        is_near_(std::abs(source.x_step) * std::int64_t{source.size.w} +
                     std::abs(source.y_step) * std::int64_t{source.size.h} <=
                 INT32_MAX) {
    const Quads across = quads(is_near_ ? static_cast<std::uint32_t>(source.x_step) : 1);
    const Quads down = quads(is_near_ ? static_cast<std::uint32_t>(source.y_step) : 0x10000);
    int done = 0;
    for (const auto [walk, count] : trails) {
      for (int i = 0; i < count; i += quad_lanes()) {
        const Quads steps = hn::Add(hn::Iota(QuadTag(), 0), quads(i));
        Quads x = coordinate(walk.x, walk.x_step, steps);
        Quads y = coordinate(walk.y, walk.y_step, steps);
        locate(done + i, x, y);
        hn::StoreU(hn::Add(hn::Mul(x, across), hn::Mul(y, down)), QuadTag(), &codes_[done + i]);
      }
      done += count;
    }
    count_ = done;
  }

  /// Calls `visit(i, pixel)` for each.
  template <class Visit>
  HWY_INLINE void for_each(Visit visit) const {
    const Grid grid = grid_;
    const std::ptrdiff_t count = count_;
    if (is_near_) {
      HWY_UNROLL(4)
      for (std::ptrdiff_t i = 0; i < count; ++i) {
        visit(i, grid.first + static_cast<std::int32_t>(codes_[i]));
      }
    } else {
      for (std::ptrdiff_t i = 0; i < count; ++i) {
        visit(i, grid.at(static_cast<int>(codes_[i] & 0xFFFF), static_cast<int>(codes_[i] >> 16)));
      }
    }
  }

 private:
  const Grid& grid_;
  /// A source under 2 GiB has offsets for codes. A larger one has rows above columns.
  const bool is_near_;
  int count_ = 0;
  alignas(64) std::array<std::uint32_t, scratch_pixels + pitch_step> codes_;
};

HWY_FLATTEN void gather(std::byte* out, const Grid& source, std::span<const Trail> trails) {
  const Places places(source, trails, [](int /*i*/, Quads& x, Quads& y) SOFTBLIT_INLINED {
    x = hn::ShiftRight<16>(x);
    y = hn::ShiftRight<16>(y);
  });
  with_pixel_size(source.bytes, [&]<std::size_t Size>(PixelSize<Size>) HWY_ATTR {
    places.for_each([out](std::ptrdiff_t i, const std::byte* pixel)
                        SOFTBLIT_INLINED { std::memcpy(out + i * Size, pixel, Size); });
  });
}

/// `first_of_pair` for a 16.16 coordinate, which it clamps. Stores the weights.
HWY_INLINE Quads first_around(Quads coordinate, int length, std::uint32_t* weights) {
  const Quads rounded = hn::ShiftRight<8>(hn::Add(coordinate, quads(128)));
  const Quads from_centre = hn::Sub(hn::Max(rounded, quads(128)), quads(128));
  Words weight;
  const Quads first =
      first_of_pair(hn::Min(from_centre, quads((length - 1) * 256)), length, weight);
  hn::StoreU(as_quads(weight), QuadTag(), weights);
  return first;
}

HWY_FLATTEN void gather_pairs(std::byte* above, std::byte* below, std::uint32_t* x_weights,
                              std::uint32_t* y_weights, const Grid& source,
                              std::span<const Trail> trails) {
  const Size size = source.size;
  const Places places(source, trails, [=](int i, Quads& x, Quads& y) SOFTBLIT_INLINED {
    x = first_around(x, size.w, x_weights + i);
    y = first_around(y, size.h, y_weights + i);
  });
  const std::ptrdiff_t right = size.w > 1 ? source.x_step : 0;
  const std::ptrdiff_t down = size.h > 1 ? source.y_step : 0;
  with_pixel_size(source.bytes, [&]<std::size_t Size>(PixelSize<Size>) HWY_ATTR {
    if (right == Size) {
      places.for_each([=](std::ptrdiff_t i, const std::byte* pixel) SOFTBLIT_INLINED {
        std::memcpy(above + 2 * i * Size, pixel, 2 * Size);
        std::memcpy(below + 2 * i * Size, pixel + down, 2 * Size);
      });
      return;
    }
    places.for_each([=](std::ptrdiff_t i, const std::byte* pixel) SOFTBLIT_INLINED {
      for (std::ptrdiff_t side = 0; side < 2; ++side) {
        std::memcpy(above + (2 * i + side) * Size, pixel + side * right, Size);
        std::memcpy(below + (2 * i + side) * Size, pixel + side * right + down, Size);
      }
    });
  });
}

void mix_pairs(Bgra* out, const Bgra* above, const Bgra* below, const std::uint32_t* x_weights,
               const std::uint32_t* y_weights, int count) {
  const QuadTag tag;
  for (int i = 0; i < count; i += quad_lanes()) {
    const auto mix_across = [&](const Bgra* pairs, Words& low, Words& high) SOFTBLIT_INLINED {
      const Quads lower = hn::LoadU(tag, pairs + 2 * i);
      const Quads upper = hn::LoadU(tag, pairs + 2 * i + quad_lanes());
      mix_apart(hn::ConcatEven(tag, upper, lower), hn::ConcatOdd(tag, upper, lower),
                as_words(hn::LoadU(tag, x_weights + i)), low, high);
    };
    Words above_low, above_high, below_low, below_high;
    mix_across(above, above_low, above_high);
    mix_across(below, below_low, below_high);
    const Words y_weight = as_words(hn::LoadU(tag, y_weights + i));
    const Bytes pixels =
        join_bytes(lerp(above_low, below_low, y_weight), lerp(above_high, below_high, y_weight));
    hn::StoreU(as_quads(pixels), tag, out + i);
  }
}

}  // namespace

extern constinit const SampleSteps sample_steps = {copy,   pick,         mix,
                                                   gather, gather_pairs, mix_pairs};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
