#pragma once

#include <span>
#include <vector>

#include "frame/recording.hpp"

namespace softblit::detail {

/// Sorts a recording's commands by z, in linear time and in memory that it keeps.
class ZOrder {
 public:
  /// In the order of drawing. Valid until the recording changes, or until the next call.
  std::span<const Command> of(const Recording& recording);

 private:
  struct Entry {
    /// How far its z is above the lowest.
    std::uint32_t height;
    std::uint32_t first;
    std::uint32_t end;
  };

  void sort_entries(std::uint32_t highest);

  std::vector<Entry> entries_;
  std::vector<Entry> spare_;
  std::vector<Command> sorted_;
};

}  // namespace softblit::detail
