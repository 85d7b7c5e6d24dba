#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "frame/patches.hpp"

namespace softblit::detail {

/// Cuts a frame into tiles that fit a core's own cache, numbered in reading order.
class TileGrid {
 public:
  static constexpr int tile_width = 2048;
  /// Culling keeps one bit for each row, in a word for each column.
  static constexpr int tile_height = 64;

  TileGrid() = default;
  explicit TileGrid(Size frame)
      : frame_(frame), columns_((frame.w + tile_width - 1) / tile_width) {}

  Rect bounds() const { return {0, 0, frame_.w, frame_.h}; }
  std::size_t count() const { return columns_ * ((frame_.h + tile_height - 1) / tile_height); }

  Rect tile(std::size_t number) const {
    return intersect({static_cast<int>(number % columns_) * tile_width,
                      static_cast<int>(number / columns_) * tile_height, tile_width, tile_height},
                     bounds());
  }

  /// The first and the last column and row of tiles that an area reaches.
  struct Reach {
    std::size_t left, right, top, bottom;
  };

  /// `area` is inside the frame, and not empty.
  static Reach reach(Rect area) {
    const auto tile_of = [](int pixel, unsigned length) {
      return static_cast<unsigned>(pixel) / length;
    };
    return {tile_of(area.x, tile_width), tile_of(area.x + area.w - 1, tile_width),
            tile_of(area.y, tile_height), tile_of(area.y + area.h - 1, tile_height)};
  }

  std::size_t number(std::size_t column, std::size_t row) const { return row * columns_ + column; }

  /// Calls `visit(number)` for each of those tiles.
  template <class Visit>
  void for_each_tile(Reach tiles, Visit visit) const {
    for (std::size_t row = tiles.top; row <= tiles.bottom; ++row) {
      for (std::size_t column = tiles.left; column <= tiles.right; ++column) {
        visit(number(column, row));
      }
    }
  }

 private:
  Size frame_;
  std::size_t columns_ = 0;
};

/// The parts of a frame to repaint, tile by tile.
class Region {
 public:
  /// Empties it, for a frame of that size.
  void reset(Size frame) {
    grid_ = TileGrid(frame);
    tiles_.resize(grid_.count());
    for (Patches& patches : tiles_) {
      patches.clear();
    }
  }

  /// Adds the part of `area` that is inside the frame.
  void add(Rect area) {
    area = intersect(area, grid_.bounds());
    if (!area.empty()) {
      grid_.for_each_tile(TileGrid::reach(area),
                          [&](std::size_t n) { tiles_[n].add(intersect(area, grid_.tile(n))); });
    }
  }

  void join_dense_patches() { std::ranges::for_each(tiles_, &Patches::join_if_dense); }

  std::span<const Patches> tiles() const { return tiles_; }

 private:
  TileGrid grid_;
  std::vector<Patches> tiles_;
};

}  // namespace softblit::detail
