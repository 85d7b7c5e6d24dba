#include "frame/changes.hpp"

#include <algorithm>
#include <bit>

#include "frame/reuse.hpp"

namespace softblit::detail {

void CommandChanges::update(std::span<const Command> commands, const StampTable& stamps,
                            Region& region) {
  resize_with_room(numbers_before_, stamps.all().size());
  std::ranges::transform(stamps.all(), numbers_before_.begin(),
                         [&](const Stamp& stamp) { return stamps_.find(stamp); });
  const std::size_t slots = std::max(seen_now_.size(), std::bit_ceil(2 * commands.size() + 256));
  seen_before_.resize(slots);
  seen_now_.resize(slots);

  std::span<const Command> before = commands_;
  std::span<const Command> now = commands;
  const auto drop = [&](std::span<const Command>& side, std::size_t count) {
    for (const Command& command : side.first(count)) {
      region.add(command.area);
    }
    side = side.subspan(count);
  };
  while (!before.empty() || !now.empty()) {
    const auto [rest_before, rest_now] = std::ranges::mismatch(
        before, now, [&](const Command& a, const Command& b) { return a == renumbered(b); });
    before = {rest_before, before.end()};
    now = {rest_now, now.end()};
    const Gap gap = find_gap(before, now);
    drop(before, gap.before);
    drop(now, gap.now);
  }

  resize_with_room(commands_, commands.size());
  std::ranges::copy(commands, commands_.begin());
  stamps_ = stamps;
}

// Walks both sides at once until one meets a command that the other has passed, so the time goes
// with the length of the gap. The tables are never emptied: a stale entry just fails to be equal.
CommandChanges::Gap CommandChanges::find_gap(std::span<const Command> before,
                                             std::span<const Command> now) {
  const std::size_t longest =
      before.empty() || now.empty() ? 0 : std::max(before.size(), now.size());
  for (std::size_t i = 0; i < longest; ++i) {
    // A short gap stays in a corner of the tables, and so in the cache.
    const std::size_t mask = (i < 64 ? 256 : seen_now_.size()) - 1;
    const auto slot = [&](const Command& command) {
      return hash_all(command.area.position(), command.area.size(), command.stamp, command.tint) &
             mask;
    };
    if (i < before.size()) {
      const std::size_t place = slot(before[i]);
      const std::size_t other = seen_now_[place];
      if (other < std::min(i, now.size()) && before[i] == renumbered(now[other])) {
        return {i, other};
      }
      seen_before_[place] = static_cast<std::uint32_t>(i);
    }
    if (i < now.size()) {
      const Command command = renumbered(now[i]);
      const std::size_t place = slot(command);
      const std::size_t other = seen_before_[place];
      if (other < std::min(i + 1, before.size()) && before[other] == command) {
        return {other, i};
      }
      seen_now_[place] = static_cast<std::uint32_t>(i);
    }
  }
  return {before.size(), now.size()};
}

}  // namespace softblit::detail
