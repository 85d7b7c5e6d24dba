// What the vector code offers to the rest of the engine. Nothing of Highway shows through.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

#include <softblit/core/geometry.hpp>

#include "simd/recipes.hpp"
#include "surface/pixel.hpp"

namespace softblit::detail {

/// Matches the raw pixels for which `(pixel & mask) == value`.
struct RawKey {
  std::uint32_t value = 0;
  std::uint32_t mask = 0;
};

/// What stays the same for a whole draw.
struct Params {
  /// The premultiplied tint, or a solid source's pixel.
  Bgra color = opaque_white;
  RawKey key = {};
  /// 256 pixels, for an index8 source.
  const Bgra* palette = nullptr;
  /// The premultiplied colour that a flash moves towards, as far as its alpha says.
  Bgra flash = 0;
};

/// Rows of pixels to write or to read.
struct MutRows {
  std::byte* first = nullptr;
  std::ptrdiff_t stride = 0;
};

struct Rows {
  const std::byte* first = nullptr;
  std::ptrdiff_t stride = 0;
};

/// A rectangle of destination pixels and the source pixels that go onto it. They do not overlap,
/// unless they are the very same pixels.
struct Block {
  MutRows dst;
  Rows source;
  int width = 0;
  int height = 0;

  /// The pixels of `area`, which is inside the block.
  Block part(Rect area, std::ptrdiff_t source_bytes, std::ptrdiff_t dst_bytes) const {
    return {{dst.first + area.y * dst.stride + area.x * dst_bytes, dst.stride},
            {source.first + area.y * source.stride + area.x * source_bytes, source.stride},
            area.w,
            area.h};
  }
};

/// A piece of one row of a sprite. Runs lie in an array that ends with a spare one, because each
/// ends where the pixels of the next begin.
struct Run {
  std::uint16_t x;
  std::uint16_t y;
  /// Where its pixels start, counted in pixels.
  std::uint32_t offset;
};

/// One past the run's last column.
inline int end_of(const Run& run) {
  return run.x + static_cast<int>((&run)[1].offset - run.offset);
}

/// Runs to draw, clipped to the sprite's columns from `left` up to `right`.
struct RunList {
  std::span<const Run> runs;
  const std::byte* pixels = nullptr;
  /// Starts at the destination of the sprite's pixel (left, top).
  MutRows dst;
  int left = 0;
  int top = 0;
  int right = 0;

  /// The part of `run` that shows, placed from (left, top). Its width is not positive if none does.
  Rect visible(const Run& run) const {
    const int start = std::max<int>(run.x, left);
    return {start - left, run.y - top, std::min(end_of(run), right) - start, 1};
  }

  /// The pixels of that part, which must not be empty.
  Block block(const Run& run, Rect part, std::ptrdiff_t source_bytes,
              std::ptrdiff_t dst_bytes) const {
    const std::ptrdiff_t offset = static_cast<std::ptrdiff_t>(run.offset) + (part.x + left - run.x);
    return {{dst.first + part.y * dst.stride + part.x * dst_bytes},
            {pixels + offset * source_bytes},
            part.w,
            1};
  }
};

struct Kernel {
  void (*block)(const Block&, const Params&) = nullptr;
  /// Only a fused kernel may have this.
  void (*runs)(const RunList&, const Params&) = nullptr;
};

/// How far below the row that it draws a kernel may fetch the destination.
inline constexpr int most_rows_ahead = 8;

/// Scratch rows are this many pixels long, a multiple of every vector's length, and aligned.
inline constexpr int scratch_pixels = 512;

/// A colour grade, channel by channel in the order of the pixels' bytes.
struct Grading {
  std::uint8_t grey;
  /// The fourth byte of each is unused.
  std::uint32_t luma_weights;
  std::uint32_t multiply;
  std::uint32_t add;
  std::uint32_t subtract;
  /// 256 look-up entries with blue first, or null.
  const Bgra* curves;
  bool red_first;
};

struct SearchTable;

/// The general path's steps that have no recipe.
struct Steps {
  /// Puts `replacement[i]` in `pixels[i]` wherever `probes[i]` matches. All are scratch rows.
  void (*replace_keyed)(Bgra* pixels, const Bgra* replacement, const Bgra* probes, RawKey key,
                        int count);
  /// Moves each channel of a row to the 565 level below or above it. `at` places the pattern.
  void (*dither)(Bgra* pixels, int count, int x, int y);
  /// Grades rows of four-byte pixels that are straight or opaque.
  void (*grade)(MutRows pixels, Size size, const Grading& grading);
  /// The index of the entry nearest to `pixel`, the lowest on a tie.
  std::uint8_t (*nearest)(const SearchTable& table, Bgra pixel);
};

struct CoverSteps;
struct GapSteps;
struct RampSteps;
struct SampleSteps;

/// All the vector code of one SIMD target.
struct Kernels {
  std::int64_t target;
  const std::array<Kernel, fused_recipes.size()>* fused;
  const std::array<Kernel, stage_recipes.size()>* stages;
  const Steps* steps;
  const CoverSteps* cover_steps;
  const GapSteps* gap_steps;
  const RampSteps* ramp_steps;
  const SampleSteps* sample_steps;

  /// The kernel for that recipe, or null.
  const Kernel* find(Recipe recipe) const;
};

extern std::atomic<const Kernels*> active_kernels;
const Kernels& activate_best_kernels();

inline const Kernels& kernels() {
  const Kernels* active = active_kernels.load(std::memory_order_relaxed);
  return active != nullptr ? *active : activate_best_kernels();
}

constexpr std::size_t recipe_number(Recipe recipe) {
  auto number = static_cast<std::size_t>(recipe.blend);
  number = number * (all_formats.size() + 1) + static_cast<std::size_t>(recipe.source);
  number = number * all_formats.size() + static_cast<std::size_t>(recipe.dst);
  return number * 8 + (recipe.flashed ? 4 : 0) + (recipe.tinted ? 2 : 0) + (recipe.keyed ? 1 : 0);
}

/// For each recipe's number: one more than its place among the fused and then the stage recipes.
inline constexpr auto recipe_places = [] {
  constexpr Recipe last = {solid, all_formats.back(), all_blends.back(), true, true, true};
  std::array<std::uint8_t, recipe_number(last) + 1> places{};
  std::uint8_t place = 0;
  for (const Recipe recipe : fused_recipes) {
    places[recipe_number(recipe)] = ++place;
  }
  for (const Recipe recipe : stage_recipes) {
    places[recipe_number(recipe)] = ++place;
  }
  return places;
}();

inline const Kernel* Kernels::find(Recipe recipe) const {
  const std::size_t place = recipe_places[recipe_number(recipe)];
  if (place == 0) {
    return nullptr;
  }
  return place <= fused->size() ? &(*fused)[place - 1] : &(*stages)[place - 1 - fused->size()];
}

}  // namespace softblit::detail
