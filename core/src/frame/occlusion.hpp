#pragma once

#include <array>
#include <cstdint>

#include "frame/opacity.hpp"
#include "frame/tiles.hpp"
#include "simd/cover.hpp"

namespace softblit::detail {

/// Knows which pixels of a patch still show, as its draws go by from the front to the back.
class Occlusion {
 public:
  /// `patch` is no larger than a tile.
  void start(Rect patch);

  /// A rectangle that holds all that shows of the command's area, which is inside the patch.
  /// From now on, what the command hides does not show.
  Rect pass(const Command& command, const Opacity& opacity);

  /// Whether no pixel shows any more.
  bool closed();

 private:
  Rect patch_;
  /// Every column before this one is hidden.
  int first_open_ = 0;
  /// A word for each column, with a bit for each row that shows.
  alignas(64) std::array<std::uint64_t, TileGrid::tile_width + cover_padding> open_;
};

}  // namespace softblit::detail
