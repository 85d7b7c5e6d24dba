#pragma once

#include <span>
#include <vector>

#include "frame/stamp_table.hpp"
#include "frame/tiles.hpp"

namespace softblit::detail {

/// Remembers a frame's commands, to find where the next frame's differ.
///
/// It pairs off equal commands, in order. Outside those that are left over on either side, each
/// pixel gets the same commands in the same order as before.
class CommandChanges {
 public:
  /// Adds to `region` where these commands differ from the last, and remembers them.
  void update(std::span<const Command> commands, const StampTable& stamps, Region& region);

 private:
  /// How many commands of each side to pass over.
  struct Gap {
    std::size_t before;
    std::size_t now;
  };

  /// As the last frame would have numbered its stamp.
  Command renumbered(Command command) const {
    command.stamp = numbers_before_[command.stamp];
    return command;
  }

  Gap find_gap(std::span<const Command> before, std::span<const Command> now);

  std::vector<Command> commands_;
  StampTable stamps_;
  std::vector<std::uint32_t> numbers_before_;
  /// By a command's hash: how far into the gap it was last seen, on each side.
  std::vector<std::uint32_t> seen_before_;
  std::vector<std::uint32_t> seen_now_;
};

}  // namespace softblit::detail
