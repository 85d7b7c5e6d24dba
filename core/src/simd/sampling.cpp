// The transforms' sampling steps, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/sampling.cpp"
#include <hwy/foreach_target.h>

#include <cstdlib>
#include <cstring>

#include "simd/access-inl.hpp"
#include "simd/sampling.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {
namespace {

using IntTag = hn::RebindToSigned<QuadTag>;

HWY_INLINE int quad_lanes() {
  static_assert(hn::MaxLanes(QuadTag()) <= pitch_step);
  return static_cast<int>(hn::Lanes(QuadTag()));
}

/// Calls `body` with the pixel size as a compile-time constant.
template <class Body>
HWY_INLINE void with_size(int bytes, Body body) {
  switch (bytes) {
    case 1:
      return body(hwy::SizeTag<1>());
    case 2:
      return body(hwy::SizeTag<2>());
    case 3:
      return body(hwy::SizeTag<3>());
    default:
      return body(hwy::SizeTag<4>());
  }
}

template <std::size_t Size>
using PixelTag = hn::Rebind<hwy::UnsignedFromSize<Size>, QuadTag>;

/// Pixels of 1, 2 or 4 bytes, one to a lane.
template <std::size_t Size>
HWY_INLINE Quads load_spread(const std::byte* pixels) {
  if constexpr (Size == 4) {
    return Whole{0}.load(QuadTag(), pixels);
  } else {
    return hn::PromoteTo(QuadTag(), Whole{0}.load(PixelTag<Size>(), pixels));
  }
}

template <std::size_t Size>
HWY_INLINE void store_spread(Quads spread, std::byte* pixels) {
  if constexpr (Size == 4) {
    Whole{0}.store(QuadTag(), spread, pixels);
  } else {
    Whole{0}.store(PixelTag<Size>(), hn::TruncateTo(PixelTag<Size>(), spread), pixels);
  }
}

template <std::size_t Size>
HWY_INLINE void copy_singly(MutRows out, const Grid& source, Rect area) {
  const Grid grid = source;
  for (int y = area.y; y < area.y + area.h; ++y) {
    HWY_UNROLL(4)
    for (int x = area.x; x < area.x + area.w; ++x) {
      std::memcpy(out.first + y * out.stride + x * Size, grid.at(x, y), Size);
    }
  }
}

/// Copies a source whose rows run backwards in memory, and returns the part that it did.
template <std::size_t Size>
HWY_INLINE Rect copy_mirrored(MutRows out, const Grid grid) {
  const int lanes = quad_lanes();
  for (int y = 0; y < grid.size.h && grid.size.w >= lanes; ++y) {
    for (int next = 0; next < grid.size.w; next += lanes) {
      const int x = std::min(next, grid.size.w - lanes);
      store_spread<Size>(hn::Reverse(QuadTag(), load_spread<Size>(grid.at(x + lanes - 1, y))),
                         out.first + y * out.stride + x * Size);
    }
  }
  return grid.size.w >= lanes ? Rect{0, 0, grid.size.w, grid.size.h} : Rect{};
}

/// Copies a 32-bit source whose columns lie along memory, in squares of 4x4 pixels, and returns the
/// part that it did.
HWY_INLINE Rect copy_transposed(MutRows out, Grid grid) {
  const hn::CappedTag<std::uint32_t, 4> tag;
  const hn::Repartition<std::uint64_t, decltype(tag)> pairs;
  if (grid.size.w < 4 || grid.size.h < 4) {
    return {};
  }
  if (grid.y_step < 0) {
    out = {out.first + (grid.size.h - 1) * out.stride, -out.stride};
    grid = {grid.at(0, grid.size.h - 1), grid.x_step, -grid.y_step, grid.size};
  }
  for (int next_x = 0; next_x < grid.size.w; next_x += 4) {
    for (int next_y = 0; next_y < grid.size.h; next_y += 4) {
      const int x = std::min(next_x, grid.size.w - 4);
      const int y = std::min(next_y, grid.size.h - 4);
      const auto column = [&](int i)
                              SOFTBLIT_INLINED { return Whole{0}.load(tag, grid.at(x + i, y)); };
      const auto put = [&](int i, auto left, auto right) SOFTBLIT_INLINED {
        std::byte* row = out.first + (y + i) * out.stride + x * 4;
        const auto a = hn::BitCast(pairs, left);
        const auto b = hn::BitCast(pairs, right);
        Whole{0}.store(pairs, hn::InterleaveLower(pairs, a, b), row);
        Whole{0}.store(pairs, hn::InterleaveUpper(pairs, a, b), row + out.stride);
      };
      const auto a = column(0), b = column(1), c = column(2), d = column(3);
      put(0, hn::InterleaveLower(tag, a, b), hn::InterleaveLower(tag, c, d));
      put(2, hn::InterleaveUpper(tag, a, b), hn::InterleaveUpper(tag, c, d));
    }
  }
  return {0, 0, grid.size.w, grid.size.h};
}

void copy(MutRows out, const Grid& source) {
  with_size(source.bytes, [&]<std::size_t Size>(hwy::SizeTag<Size>) SOFTBLIT_INLINED {
    if constexpr (Size != 3) {
      if (source.x_step == -source.bytes && !copy_mirrored<Size>(out, source).empty()) {
        return;
      }
    }
    if (Size == 4 && std::abs(source.y_step) == 4 && !copy_transposed(out, source).empty()) {
      return;
    }
    copy_singly<Size>(out, source, {0, 0, source.size.w, source.size.h});
  });
}

/// One vector's worth of `pick`, for every row, by shuffling the few vectors of the source that
/// hold those columns. Says whether they were few enough.
template <std::size_t Size>
HWY_INLINE bool pick_by_shuffling(MutRows out, const Grid grid, const int* columns, int count,
                                  std::span<const int> rows) {
  const int lanes = quad_lanes();
  const int windows = (columns[count - 1] - columns[0]) / lanes + 1;
  if (std::abs(grid.x_step) != Size || grid.size.w < lanes || windows > lanes / 4) {
    return false;
  }
  const auto wanted = hn::LoadU(IntTag(), columns);
  const bool mirrored = grid.x_step < 0;
  for (int window = 0; window < windows; ++window) {
    const int start = std::min(columns[0] + window * lanes, grid.size.w - lanes);
    const auto within = hn::Sub(wanted, hn::Set(IntTag(), start));
    const auto reached = hn::RebindMask(QuadTag(), hn::Gt(within, hn::Set(IntTag(), -1)));
    const auto lane = hn::Xor(within, hn::Set(IntTag(), mirrored ? -1 : 0));
    const auto order = hn::IndicesFromVec(QuadTag(), hn::And(lane, hn::Set(IntTag(), lanes - 1)));
    const std::byte* from = grid.at(mirrored ? start + lanes - 1 : start, 0);
    std::byte* to = out.first;
    for (const int row : rows) {
      Quads pixels = hn::TableLookupLanes(load_spread<Size>(from + row * grid.y_step), order);
      if (window != 0) {
        pixels = hn::IfThenElse(reached, pixels, load_spread<Size>(to));
      }
      store_spread<Size>(pixels, to);
      to += out.stride;
    }
  }
  return true;
}

void pick(MutRows out, const Grid& source, std::span<const int> columns,
          std::span<const int> rows) {
  const Grid grid = source;
  const auto width = static_cast<int>(columns.size());
  with_size(grid.bytes, [&]<std::size_t Size>(hwy::SizeTag<Size>) SOFTBLIT_INLINED {
    for (int x = 0; x < width; x += quad_lanes()) {
      const int count = std::min(width - x, quad_lanes());
      MutRows to = {out.first + x * Size, out.stride};
      if constexpr (Size != 3) {
        if (pick_by_shuffling<Size>(to, grid, &columns[x], count, rows)) {
          continue;
        }
      }
      for (const int row : rows) {
        HWY_UNROLL(4)
        for (int i = 0; i < count; ++i) {
          std::memcpy(to.first + i * Size, grid.at(columns[x + i], row), Size);
        }
        to.first += to.stride;
      }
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

/// Where the pixels of a walk are.
struct Places {
  /// Any source under 2 GiB has its offsets worked out in vectors.
  HWY_INLINE explicit Places(const Grid& source)
      : grid(source),
        is_near(std::abs(grid.x_step) * std::int64_t{grid.size.w} +
                    std::abs(grid.y_step) * std::int64_t{grid.size.h} <=
                INT32_MAX) {}

  HWY_INLINE void set(int i, Quads x, Quads y) {
    const Quads offset = hn::Add(hn::Mul(x, quads(static_cast<std::uint32_t>(grid.x_step))),
                                 hn::Mul(y, quads(static_cast<std::uint32_t>(grid.y_step))));
    hn::Store(is_near ? offset : hn::Or(x, hn::ShiftLeft<16>(y)), QuadTag(), &codes[i]);
  }

  /// Calls `visit(i, pixel)` for each.
  template <class Visit>
  HWY_INLINE void for_each(int count, Visit visit) const {
    const Grid local = grid;
    if (is_near) {
      HWY_UNROLL(4)
      for (std::ptrdiff_t i = 0; i < count; ++i) {
        visit(i, local.first + static_cast<std::int32_t>(codes[i]));
      }
    } else {
      for (std::ptrdiff_t i = 0; i < count; ++i) {
        visit(i, local.at(static_cast<int>(codes[i] & 0xFFFF), static_cast<int>(codes[i] >> 16)));
      }
    }
  }

  const Grid grid;
  const bool is_near;
  alignas(64) std::array<std::uint32_t, scratch_pixels> codes;
};

void gather(std::byte* out, const Grid& source, Walk walk, int count) {
  Places places(source);
  for (int i = 0; i < count; i += quad_lanes()) {
    const Quads steps = hn::Iota(QuadTag(), i);
    places.set(i, hn::ShiftRight<16>(coordinate(walk.x, walk.x_step, steps)),
               hn::ShiftRight<16>(coordinate(walk.y, walk.y_step, steps)));
  }
  with_size(source.bytes, [&]<std::size_t Size>(hwy::SizeTag<Size>) SOFTBLIT_INLINED {
    places.for_each(count, [out](std::ptrdiff_t i, const std::byte* pixel)
                               SOFTBLIT_INLINED { std::memcpy(out + i * Size, pixel, Size); });
  });
}

/// The first of the two pixels that a 16.16 coordinate lies between. Stores their weight.
HWY_INLINE Quads first_of_pair(Quads position, int length, std::uint32_t* weights) {
  const Quads rounded = hn::ShiftRight<8>(hn::Add(position, quads(128)));
  const Quads from_centre = hn::Sub(hn::Max(rounded, quads(128)), quads(128));
  const Quads clamped = hn::Min(from_centre, quads((length - 1) * 256));
  const Quads first = hn::Min(hn::ShiftRight<8>(clamped), quads(std::max(length - 2, 0)));
  const Quads share = hn::Sub(clamped, hn::ShiftLeft<8>(first));
  const Words weight =
      hn::Mul(as_words(shuffle<0, 1, 0, 1>(as_bytes(share))), words(mix_weight(1)));
  hn::StoreU(as_quads(weight), QuadTag(), weights);
  return first;
}

void gather_pairs(std::byte* above, std::byte* below, std::uint32_t* x_weights,
                  std::uint32_t* y_weights, const Grid& source, Walk walk, int count) {
  Places places(source);
  const Size size = source.size;
  for (int i = 0; i < count; i += quad_lanes()) {
    const Quads steps = hn::Iota(QuadTag(), i);
    places.set(i, first_of_pair(coordinate(walk.x, walk.x_step, steps), size.w, x_weights + i),
               first_of_pair(coordinate(walk.y, walk.y_step, steps), size.h, y_weights + i));
  }
  const std::ptrdiff_t right = size.w > 1 ? source.x_step : 0;
  const std::ptrdiff_t down = size.h > 1 ? source.y_step : 0;
  with_size(source.bytes, [&]<std::size_t Size>(hwy::SizeTag<Size>) SOFTBLIT_INLINED {
    if (right == Size) {
      places.for_each(count, [=](std::ptrdiff_t i, const std::byte* pixel) SOFTBLIT_INLINED {
        std::memcpy(above + 2 * i * Size, pixel, 2 * Size);
        std::memcpy(below + 2 * i * Size, pixel + down, 2 * Size);
      });
      return;
    }
    places.for_each(count, [=](std::ptrdiff_t i, const std::byte* pixel) SOFTBLIT_INLINED {
      for (std::ptrdiff_t side = 0; side < 2; ++side) {
        std::memcpy(above + (2 * i + side) * Size, pixel + side * right, Size);
        std::memcpy(below + (2 * i + side) * Size, pixel + side * right + down, Size);
      }
    });
  });
}

/// round(a + (b - a) * share / 256), with the share as a mix_weight.
HWY_INLINE Words mix(Words a, Words b, Quads weight) {
  const hn::RebindToSigned<WordTag> tag;
  return hn::Add(
      a, as_words(hn::MulFixedPoint15(hn::BitCast(tag, hn::Sub(a, b)), hn::BitCast(tag, weight))));
}

HWY_INLINE Quads mix(Quads a, Quads b, Quads weight) {
  return as_quads(join_bytes(mix(low_bytes(as_bytes(a)), low_bytes(as_bytes(b)), weight),
                             mix(high_bytes(as_bytes(a)), high_bytes(as_bytes(b)), weight)));
}

void mix_columns(Bgra* left, const Bgra* right, const std::uint32_t* weights, int width, int rows) {
  const QuadTag tag;
  for (int x = 0; x < width; x += quad_lanes()) {
    const Quads weight = hn::LoadU(tag, weights + x);
    for (int i = x; i < width * rows; i += width) {
      hn::StoreU(mix(hn::LoadU(tag, left + i), hn::LoadU(tag, right + i), weight), tag, left + i);
    }
  }
}

void mix_rows(Bgra* out, const Bgra* above, const Bgra* below, std::uint32_t weight, int count) {
  const QuadTag tag;
  for (int i = 0; i < count; i += quad_lanes()) {
    hn::StoreU(mix(hn::LoadU(tag, above + i), hn::LoadU(tag, below + i), quads(weight)), tag,
               out + i);
  }
}

void mix_pairs(Bgra* out, const Bgra* above, const Bgra* below, const std::uint32_t* x_weights,
               const std::uint32_t* y_weights, int count) {
  const QuadTag tag;
  for (int i = 0; i < count; i += quad_lanes()) {
    const auto across = [&](const Bgra* pairs) SOFTBLIT_INLINED {
      const Quads lower = hn::LoadU(tag, pairs + 2 * i);
      const Quads upper = hn::LoadU(tag, pairs + 2 * i + quad_lanes());
      return mix(hn::ConcatEven(tag, upper, lower), hn::ConcatOdd(tag, upper, lower),
                 hn::LoadU(tag, x_weights + i));
    };
    hn::StoreU(mix(across(above), across(below), hn::LoadU(tag, y_weights + i)), tag, out + i);
  }
}

}  // namespace

extern constinit const SampleSteps sample_steps = {copy,        pick,     gather,   gather_pairs,
                                                   mix_columns, mix_rows, mix_pairs};

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
