#include "frame/bins.hpp"

#include <numeric>

#include "frame/reuse.hpp"

namespace softblit::detail {

Bins::Tally Bins::count(std::span<const Command> commands, Rect window) {
  constexpr std::size_t most_entries = 1 << 22;
  const TileGrid grid(window.size());
  tile_count_ = grid.count();
  // Room for the next command, however large.
  const std::size_t margin = tile_count_ + 1;
  std::size_t place = 0;
  std::size_t count = 0;
  std::uint64_t pixels = 0;
  while (place < commands.size() && count < most_entries) {
    resize_with_room(visits_,
                     std::max(visits_.size(), count + 2 * (commands.size() - place) + margin));
    Visit* const visits = visits_.data();
    const std::size_t room = std::min(visits_.size() - margin, most_entries);
    for (; place < commands.size() && count < room; ++place) {
      const Rect area = intersect(commands[place].area, window);
      if (area.empty()) {
        continue;
      }
      pixels += area_of(area);
      const auto visit = [&](std::size_t tile) {
        return Visit{static_cast<std::uint32_t>(tile), static_cast<std::uint32_t>(place)};
      };
      const auto reach = TileGrid::reach({area.x - window.x, area.y - window.y, area.w, area.h});
      if (reach.left == reach.right && reach.bottom - reach.top < 2) {
        // Whether a sprite lies on one tile or two is a branch that no CPU can foresee.
        visits[count] = visit(grid.number(reach.left, reach.top));
        visits[count + 1] = visit(grid.number(reach.left, reach.bottom));
        count += 1 + reach.bottom - reach.top;
      } else {
        grid.for_each_tile(reach, [&](std::size_t tile) { visits[count++] = visit(tile); });
      }
    }
  }
  visit_count_ = count;
  return {place, count, pixels};
}

// A counting sort. A tile's count goes two places on, so that after the sums and the filling, each
// tile's start is in its own place.
void Bins::fill() {
  const std::span<const Visit> visits(visits_.data(), visit_count_);
  starts_.assign(tile_count_ + 2, 0);
  for (const Visit visit : visits) {
    ++starts_[visit.tile + 2];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  resize_with_room(entries_, visits.size());
  for (const Visit visit : visits) {
    entries_[starts_[visit.tile + 1]++] = visit.command;
  }
}

}  // namespace softblit::detail
