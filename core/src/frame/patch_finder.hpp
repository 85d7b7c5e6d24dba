#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "frame/tiles.hpp"

namespace softblit::detail {

/// Tells, with four look-ups and no branch, which of a tile's patches an area may reach.
class PatchFinder {
 public:
  /// A bit for each patch.
  using Set = std::uint32_t;
  static_assert(Patches::most <= 32);

  /// `patches` count from the same corner as `tile`.
  PatchFinder(Rect tile, std::span<const Rect> patches) {
    for (std::size_t i = 0; i < patches.size(); ++i) {
      columns_.mark(patches[i].x - tile.x, patches[i].w, Set{1} << i);
      rows_.mark(patches[i].y - tile.y, patches[i].h, Set{1} << i);
    }
    columns_.spread();
    rows_.spread();
  }

  /// `area` counts from the tile's corner, and reaches into the tile.
  Set reached_by(std::int64_t x, std::int64_t y, Size size) const {
    return columns_.reached_by(x, size.w) & rows_.reached_by(y, size.h);
  }

 private:
  template <int length, int step>
  class Axis {
   public:
    void mark(int start, int size, Set patch) {
      started_[cell(start)] |= patch;
      unfinished_[cell(start + size - 1)] |= patch;
    }

    void spread() {
      for (std::size_t i = 1; i < cells; ++i) {
        started_[i] |= started_[i - 1];
        unfinished_[cells - 1 - i] |= unfinished_[cells - i];
      }
    }

    Set reached_by(std::int64_t start, int size) const {
      return unfinished_[cell(start)] & started_[cell(start + size - 1)];
    }

   private:
    static constexpr std::size_t cells = length / step;

    static std::size_t cell(std::int64_t pixel) {
      return static_cast<std::size_t>(std::clamp<std::int64_t>(pixel, 0, length - 1)) / step;
    }

    /// The patches that start in each cell or before it, and those that end in it or after it.
    std::array<Set, cells> started_ = {};
    std::array<Set, cells> unfinished_ = {};
  };

  Axis<TileGrid::tile_width, 8> columns_;
  Axis<TileGrid::tile_height, 2> rows_;
};

}  // namespace softblit::detail
