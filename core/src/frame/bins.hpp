#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frame/stamp.hpp"
#include "frame/tiles.hpp"

namespace softblit::detail {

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

  void fill();

  /// Places in those commands, in order.
  std::span<const std::uint32_t> of(std::size_t tile) const {
    return {entries_.data() + starts_[tile], entries_.data() + starts_[tile + 1]};
  }

 private:
  struct Visit {
    std::uint32_t tile;
    std::uint32_t command;
  };

  std::size_t tile_count_ = 0;
  /// In the order of the commands. Only the first `visit_count_` are in use.
  std::vector<Visit> visits_;
  std::size_t visit_count_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> entries_;
};

}  // namespace softblit::detail
