#include "frame/stamp_table.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <type_traits>

namespace softblit::detail {

std::uint32_t StampTable::find(const Stamp& stamp) const {
  return stamp.visit_source([&](const auto& source) {
    return search(hash_of(source, stamp.options, stamp.verb), source, stamp.options, stamp.verb);
  });
}

void StampTable::clear() {
  // One huge frame must not slow down all that follow.
  const std::size_t wanted = std::bit_ceil(4 * stamps_.size() + fewest_slots);
  slots_.assign(std::min(slots_.size(), wanted), Slot{});
  stamps_.clear();
  hashes_.clear();
}

HWY_NOINLINE std::uint32_t StampTable::add(std::uint32_t hash, Drawable source,
                                           const BlitOptions& options, const Verb& verb) {
  const auto number = static_cast<std::uint32_t>(stamps_.size());
  if (4 * stamps_.size() >= slots_.size()) {
    slots_.assign(2 * slots_.size(), Slot{});
    for (std::uint32_t earlier = 0; earlier < number; ++earlier) {
      place({hashes_[earlier], earlier});
    }
  }
  hashes_.resize(number + 1);
  hashes_[number] = hash;

  Stamp& stamp = stamps_.emplace_back(Stamp{{}, {}, options, verb});
  stamp.options.opacity = 255;
  stamp.options.tint = {255, 255, 255};
  source.visit([&]<class Source>(const Source& from) {
    if constexpr (std::is_same_v<Source, Sprite>) {
      stamp.sprite = from;
    } else {
      stamp.view = from;
    }
  });
  place({hash, number});
  return number;
}

void StampTable::place(Slot entry) {
  for (std::uint32_t step = 0; step < longest_search; ++step) {
    if (Slot& slot = slots_[(entry.hash + step) & (slots_.size() - 1)]; slot.number == absent) {
      slot = entry;
      return;
    }
  }
}

}  // namespace softblit::detail
