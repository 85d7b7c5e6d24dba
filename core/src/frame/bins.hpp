#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frame/stamp.hpp"
#include "frame/tiles.hpp"

namespace softblit::detail {

/// A command's part of the frame's `window`, counted from the window's corner.
inline Rect area_in(Rect window, const Command& command) {
  const Rect area = intersect(command.area, window);
  return area.empty() ? area : Rect{area.x - window.x, area.y - window.y, area.w, area.h};
}

/// Lists, for each tile, the commands that reach it.
class Bins {
 public:
  struct Tally {
    /// How many of the commands were counted. It stops early if the lists would be huge.
    std::size_t commands = 0;
    /// How many entries the lists will have in all.
    std::size_t entries = 0;
    std::uint64_t pixels = 0;
  };

  /// The first step, which is enough to tell whether the second is worth taking.
  Tally count(std::span<const Command> commands, Rect window);

  /// Takes the commands that were counted.
  void fill(std::span<const Command> commands, Rect window);

  /// Places in those commands, in order.
  std::span<const std::uint32_t> of(std::size_t tile) const {
    return {entries_.data() + starts_[tile], entries_.data() + starts_[tile + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> entries_;
};

}  // namespace softblit::detail
