#include "frame/bins.hpp"

#include <numeric>

#include "frame/reuse.hpp"

namespace softblit::detail {

// A counting sort. A tile's count goes two places on, so that after the sums and the filling, each
// tile's start is in its own place.

Bins::Tally Bins::count(std::span<const Command> commands, Rect window) {
  constexpr std::size_t most_entries = 1 << 22;
  const TileGrid grid(window.size());
  starts_.assign(grid.count() + 2, 0);
  std::uint32_t* counts = starts_.data() + 2;
  Tally tally;
  for (; tally.commands < commands.size() && tally.entries < most_entries; ++tally.commands) {
    if (const Rect area = area_in(window, commands[tally.commands]); !area.empty()) {
      tally.pixels += area_of(area);
      grid.for_each_tile(area, [&](std::size_t tile) {
        ++counts[tile];
        ++tally.entries;
      });
    }
  }
  return tally;
}

void Bins::fill(std::span<const Command> commands, Rect window) {
  const TileGrid grid(window.size());
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  resize_with_room(entries_, starts_.back());
  std::uint32_t* next = starts_.data() + 1;
  std::uint32_t* entries = entries_.data();
  for (std::uint32_t i = 0; i < commands.size(); ++i) {
    if (const Rect area = area_in(window, commands[i]); !area.empty()) {
      grid.for_each_tile(area, [&](std::size_t tile) { entries[next[tile]++] = i; });
    }
  }
}

}  // namespace softblit::detail
