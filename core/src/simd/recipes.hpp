// Which kernels exist. Every one is the same few operations, composed as its recipe says.
#pragma once

#include <array>

#include <softblit/core/blend.hpp>
#include <softblit/core/format.hpp>

namespace softblit::detail {

/// The format that blends work in, and that the general path's scratch rows hold.
inline constexpr Format working = Format::bgra32_premul;

/// As a recipe's source: one colour everywhere, and no pixels to read.
inline constexpr Format solid = static_cast<Format>(all_formats.size());

constexpr int source_bytes(Format source) {
  return source == solid ? 0 : bytes_per_pixel(source);
}

struct Recipe {
  Format source = working;
  Format dst = working;
  Blend blend = Blend::copy;
  bool tinted = false;
  bool keyed = false;
  /// Only a recipe that is also tinted has this.
  bool flashed = false;
};

/// Whole draws that are common enough to have a loop of their own. The planner renames formats so
/// that one recipe serves several: bgrx32 and rgba32_premul destinations use those for `working`.
inline constexpr auto fused_recipes = [] {
  using enum Format;
  using enum Blend;
  return std::to_array<Recipe>({
      // Moving bits, by pixel size.
      {working, working, copy},
      {rgb565, rgb565, copy},
      {alpha8, alpha8, copy},
      {.source = working, .dst = working, .keyed = true},
      {.source = rgb565, .dst = rgb565, .keyed = true},
      {.source = alpha8, .dst = alpha8, .keyed = true},
      {solid, working, copy},
      {solid, rgb565, copy},
      {solid, alpha8, copy},
      // Onto 32 bits.
      {working, working, over},
      {working, working, add},
      {bgra32, working, over},
      {rgba32, working, over},
      {solid, working, over},
      {index8, working, copy},
      {index8, working, over},
      {.source = index8, .keyed = true},
      {.source = index8, .blend = over, .keyed = true},
      {.source = working, .blend = over, .tinted = true},
      {.source = working, .blend = add, .tinted = true},
      {.source = working, .blend = over, .tinted = true, .flashed = true},
      {.source = bgrx32, .blend = over, .tinted = true},
      {.source = alpha8, .blend = over, .tinted = true},
      // Onto straight alpha, as files are loaded.
      {working, bgra32, over},
      {working, rgba32, over},
      {rgba32, rgba32, over},
      // Onto 565.
      {working, rgb565, copy},
      {working, rgb565, over},
      {working, rgb565, add},
      {working, rgb565_swapped, over},
      {index8, rgb565, copy},
      {solid, rgb565, over},
      {.source = working, .dst = rgb565, .blend = over, .tinted = true},
      {.source = rgb565, .dst = rgb565, .blend = over, .tinted = true},
      {.source = alpha8, .dst = rgb565, .blend = over, .tinted = true},
  });
}();

/// The rest of what the general path needs: a load and a store for each format, the tint, the flash
/// and each blend. An index8 destination is matched outside the kernels.
inline constexpr auto stage_recipes = [] {
  using enum Format;
  using enum Blend;
  return std::to_array<Recipe>({
      {.source = bgra32},
      {.dst = bgra32},  //
      {.source = bgrx32},
      {.dst = bgrx32},  //
      {.source = rgba32},
      {.dst = rgba32},  //
      {.source = rgba32_premul},
      {.dst = rgba32_premul},  //
      {.source = bgr24},
      {.dst = bgr24},  //
      {.source = rgb24},
      {.dst = rgb24},  //
      {.source = rgb565_swapped},
      {.dst = rgb565_swapped},  //
      {.source = alpha8},
      {.dst = alpha8},  //
      {.source = rgb565},
      {.tinted = true},  //
      {bgr24, bgr24, copy},
      {.blend = under},  //
      {.blend = atop},
      {.blend = erase},  //
      {.blend = mask},
      {.blend = subtract},  //
      {.blend = multiply},
      {.blend = screen},  //
      {.blend = darken},
      {.blend = lighten},  //
      {.blend = difference},
      {.blend = bit_and},  //
      {.blend = bit_or},
      {.blend = bit_xor},
      {.tinted = true, .flashed = true},
  });
}();

}  // namespace softblit::detail
