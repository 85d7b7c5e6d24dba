#pragma once

#include <span>
#include <vector>

#include <softblit/core/draw_list.hpp>

#include "frame/stamp.hpp"

namespace softblit::detail {

/// Numbers stamps from 0 up, giving equal ones the same number. Emptied and refilled, it allocates
/// nothing.
///
/// A search gives up after a few slots, so that no input makes it slow. Then equal stamps count as
/// different, which costs some sharing or a needless repaint and changes no pixel.
class StampTable {
 public:
  static constexpr std::uint32_t absent = UINT32_MAX;

  std::span<const Stamp> all() const { return stamps_; }
  const Stamp& operator[](std::size_t number) const { return stamps_[number]; }

  /// The number of that stamp, which is added if it is new. The options' tint does not count.
  std::uint32_t intern(const auto& source, const BlitOptions& options, const auto& verb) {
    const std::uint32_t hash = hash_of(source, options, verb);
    const std::uint32_t found = search(hash, source, options, verb);
    return found != absent ? found : add(hash, source, options, verb);
  }

  /// The number here of a stamp from another table, or `absent`.
  std::uint32_t find(const Stamp& stamp) const;

  void clear();

 private:
  static constexpr std::uint32_t longest_search = 48;
  static constexpr std::size_t fewest_slots = 256;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = absent;
  };

  static std::uint32_t hash_of(const auto& source, const BlitOptions& options, const auto& verb) {
    return static_cast<std::uint32_t>(
        hash_all(stamp_hash(source) + (stamp_hash(options) << 20) + stamp_hash(verb)));
  }

  std::uint32_t search(std::uint32_t hash, const auto& source, const BlitOptions& options,
                       const auto& verb) const {
    for (std::uint32_t step = 0; step < longest_search; ++step) {
      const Slot slot = slots_[(hash + step) & (slots_.size() - 1)];
      if (slot.number == absent) {
        break;
      }
      const Stamp& stamp = stamps_[slot.number];
      if (slot.hash == hash && has_source(stamp, source) && has_options(stamp, options) &&
          has_verb(stamp, verb)) {
        return slot.number;
      }
    }
    return absent;
  }

  std::uint32_t add(std::uint32_t hash, Drawable source, const BlitOptions& options,
                    const Verb& verb);
  void place(Slot entry);

  std::vector<Stamp> stamps_;
  std::vector<std::uint32_t> hashes_;
  /// A power of two, and at most a quarter full, so that most searches end at the first.
  std::vector<Slot> slots_ = std::vector<Slot>(fewest_slots);
};

}  // namespace softblit::detail
