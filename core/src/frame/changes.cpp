#include "frame/changes.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "frame/reuse.hpp"

namespace softblit::detail {
namespace {

constexpr std::size_t short_gap = 64;
constexpr std::size_t fewest_slots = 4 * short_gap;
constexpr std::size_t one_in = 16;

}  // namespace

void CommandChanges::update(std::span<const Command> commands, const StampTable& stamps,
                            Region& region) {
  resize_with_room(numbers_before_, stamps.all().size());
  std::ranges::transform(stamps.all(), numbers_before_.begin(),
                         [&](const Stamp& stamp) { return stamps_.find(stamp); });
  const std::size_t slots =
      std::max(seen_now_.size(), std::bit_ceil(4 * commands.size() / one_in + fewest_slots));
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
  // Gives back the equal commands at a gap's end.
  const auto narrowed = [&](Gap gap) {
    while (gap.before > 0 && gap.now > 0 &&
           before[gap.before - 1] == renumbered(now[gap.now - 1])) {
      gap = {gap.before - 1, gap.now - 1};
    }
    return gap;
  };
  const std::size_t longest =
      before.empty() || now.empty() ? 0 : std::max(before.size(), now.size());
  for (std::size_t i = 0; i < longest; ++i) {
    // A short gap stays in a corner of the tables, and so in the cache. In a long one, only the
    // commands that their hashes pick take part.
    const auto slot = [&](const Command& command) -> std::optional<std::size_t> {
      const std::uint64_t hash =
          hash_all(command.area.position(), command.area.size(), command.stamp, command.tint);
      if (i < short_gap) {
        return hash % fewest_slots;
      }
      return hash % one_in == 0 ? std::optional<std::size_t>(hash / one_in & (seen_now_.size() - 1))
                                : std::nullopt;
    };
    if (const auto place = i < before.size() ? slot(before[i]) : std::nullopt) {
      const std::size_t other = seen_now_[*place];
      if (other < std::min(i, now.size()) && before[i] == renumbered(now[other])) {
        return narrowed({i, other});
      }
      seen_before_[*place] = static_cast<std::uint32_t>(i);
    }
    if (const auto place = i < now.size() ? slot(renumbered(now[i])) : std::nullopt) {
      const std::size_t other = seen_before_[*place];
      if (other < std::min(i + 1, before.size()) && before[other] == renumbered(now[i])) {
        return narrowed({other, i});
      }
      seen_now_[*place] = static_cast<std::uint32_t>(i);
    }
  }
  return narrowed({before.size(), now.size()});
}

}  // namespace softblit::detail
