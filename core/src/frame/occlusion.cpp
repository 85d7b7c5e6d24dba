#include "frame/occlusion.hpp"

#include <algorithm>
#include <bit>

namespace softblit::detail {
namespace {

using Words = std::array<std::uint64_t, TileGrid::tile_width + cover_padding>;

/// As much of a tile's columns as have every bit set, or none.
Straddle uniform_columns(bool set) {
  static const std::array<Words, 2> words = [] {
    std::array<Words, 2> both = {};
    both[1].fill(UINT64_MAX);
    return both;
  }();
  return {words[set ? 1 : 0].data(), words[set ? 1 : 0].data()};
}

/// `count`, from 1 to 64, bits from bit `first` up.
std::uint64_t bit_range(int first, int count) {
  return UINT64_MAX >> (64 - count) << first;
}

}  // namespace

void Occlusion::start(Rect patch) {
  patch_ = patch;
  first_open_ = 0;
  std::fill_n(open_.begin(), patch.w + cover_padding, bit_range(0, patch.h));
}

Rect Occlusion::pass(const Command& command, const Opacity& opacity) {
  const Rect area = command.area;
  const int hidden = command.tint.a == 255 ? opacity.hidden : 0;
  Footprint footprint = {area.w, bit_range(area.y - patch_.y, area.h), 0, uniform_columns(true),
                         uniform_columns(hidden == Opacity::whole)};
  if (opacity.sprite != nullptr && hidden != Opacity::whole) {
    // The sprite's row at the patch's top. Where a row of words is outside the sprite, any other
    // will do, because no row of the area lies in it.
    const int top = patch_.y - command.at.y;
    const Size size = opacity.sprite->size;
    const auto words_at = [&](int y) {
      return std::ptrdiff_t{std::clamp(y, 0, size.h - 1) / 64} * size.w + (area.x - command.at.x);
    };
    const auto straddle = [&](const std::vector<std::uint64_t>& words) {
      return Straddle{words.data() + words_at(top), words.data() + words_at(top + 64)};
    };
    const Coverage& coverage = opacity.sprite->coverage();
    footprint.shift = top & 63;
    if (opacity.skips_clear) {
      footprint.touched = straddle(coverage.touched);
    }
    if (hidden != 0) {
      footprint.opaque = straddle(coverage.opaque);
    }
  }
  const auto [rows, first, end] =
      kernels().cover_steps->cover(&open_[area.x - patch_.x], footprint);
  if (rows == 0) {
    return {};
  }
  const int first_row = std::countr_zero(rows);
  return {area.x + first, patch_.y + first_row, end - first,
          static_cast<int>(std::bit_width(rows)) - first_row};
}

bool Occlusion::closed() {
  while (first_open_ < patch_.w && open_[first_open_] == 0) {
    ++first_open_;
  }
  return first_open_ == patch_.w;
}

}  // namespace softblit::detail
