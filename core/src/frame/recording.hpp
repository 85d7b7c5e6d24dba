#pragma once

#include <span>
#include <vector>

#include "frame/stamp_table.hpp"

namespace softblit::detail {

/// Commands that were recorded one after another at one z.
struct Tier {
  int z;
  std::uint32_t first;
};

/// What a DrawList holds.
class Recording {
 public:
  const StampTable& stamps() const { return stamps_; }
  /// In the order of recording.
  std::span<const Command> commands() const { return commands_; }
  std::span<const Tier> tiers() const { return tiers_; }

  /// Records a draw at `at` that stays inside `bounds`. Both are in the frame's coordinates.
  void add(const Placement& placement, Rect bounds, Point at, const auto& source,
           const BlitOptions& options, const auto& verb) {
    const Rect area = intersect(bounds, placement.clip);
    if (area.empty()) {
      return;
    }
    const std::uint32_t stamp = stamps_.intern(source, options, verb);
    if (tiers_.empty() || tiers_.back().z != placement.z) {
      tiers_.push_back({placement.z, static_cast<std::uint32_t>(commands_.size())});
    }
    // In place: to build it elsewhere and copy it whole would wait for each of its stores.
    Command& command = commands_.emplace_back();
    command.area = area;
    command.at = at;
    command.stamp = stamp;
    command.tint = options.tint;
    command.tint.a = mul(options.tint.a, options.opacity);
  }

  void clear() {
    stamps_.clear();
    commands_.clear();
    tiers_.clear();
  }

 private:
  StampTable stamps_;
  std::vector<Command> commands_;
  std::vector<Tier> tiers_;
};

}  // namespace softblit::detail
