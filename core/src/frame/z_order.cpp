#include "frame/z_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "frame/reuse.hpp"

namespace softblit::detail {

std::span<const Command> ZOrder::of(const Recording& recording) {
  const std::span<const Command> commands = recording.commands();
  const std::span<const Tier> tiers = recording.tiers();
  if (std::ranges::is_sorted(tiers, {}, &Tier::z)) {
    return commands;
  }
  const auto [lowest, highest] = std::ranges::minmax(tiers, {}, &Tier::z);
  const auto height = [base = lowest.z](Tier tier) {
    return static_cast<std::uint32_t>(tier.z) - static_cast<std::uint32_t>(base);
  };
  resize_with_room(entries_, tiers.size());
  auto end = static_cast<std::uint32_t>(commands.size());
  for (std::size_t i = tiers.size(); i-- > 0; end = tiers[i].first) {
    entries_[i] = {height(tiers[i]), tiers[i].first, end};
  }
  sort_entries(height(highest));

  resize_with_room(sorted_, commands.size());
  Command* next = sorted_.data();
  for (const Entry& entry : entries_) {
    for (std::uint32_t i = entry.first; i < entry.end; ++i) {
      *next++ = commands[i];
    }
  }
  return sorted_;
}

// A radix sort, because std::stable_sort allocates.
void ZOrder::sort_entries(std::uint32_t highest) {
  resize_with_room(spare_, entries_.size());
  for (int shift = 0; shift < 32 && highest >> shift != 0; shift += 8) {
    const auto digit = [&](const Entry& entry) { return entry.height >> shift & 255; };
    std::array<std::uint32_t, 256> places = {};
    for (const Entry& entry : entries_) {
      ++places[digit(entry)];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
    for (const Entry& entry : entries_) {
      spare_[places[digit(entry)]++] = entry;
    }
    entries_.swap(spare_);
  }
}

}  // namespace softblit::detail
