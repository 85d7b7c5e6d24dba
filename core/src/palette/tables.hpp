#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include <softblit/core/palette.hpp>

#include "simd/search_table.hpp"
#include "surface/lazy.hpp"
#include "surface/pixel.hpp"

namespace softblit::detail {

/// A palette's colours, arranged for drawing. Safe to use from several threads.
class PaletteTables {
  static constexpr int slot_bits = 15;

  struct Matching {
    SearchTable table;
    std::array<std::atomic<std::uint32_t>, 1 << slot_bits> memo;
  };

 public:
  /// One pixel for each of the 256 indices, so that no index reads out of bounds.
  using Table = std::array<Bgra, Palette::max_size>;

  explicit PaletteTables(std::span<const Color> colors);

  std::span<const Color> colors() const { return std::span(colors_).first(size_); }
  const Table& straight() const { return straight_; }
  const Table& premultiplied() const { return premultiplied_; }

  bool same_colors(const PaletteTables& other) const {
    return this == &other || (hash_ == other.hash_ && same_entries(other));
  }

  /// Equal for the same colours.
  std::size_t hash() const { return hash_; }

  /// Whether every index is opaque.
  bool opaque() const { return not_opaque_ == 0; }

  /// The transparent index, if all the others are opaque.
  std::optional<std::uint8_t> only_clear_index() const { return only_clear_index_; }

  /// The entries of that red, green and blue, whatever their alpha.
  struct Matches {
    std::uint16_t count;
    std::uint8_t first;
  };
  Matches find_ignoring_alpha(Color color) const;

  /// The lowest index of exactly that colour.
  std::optional<std::uint8_t> find(Color color) const;

  /// The index that stores `color`: an exact match, or else the nearest.
  std::uint8_t index_for(Color color) const;

  /// Finds the entry at the least squared distance from a premultiplied pixel, the lowest on a tie.
  /// Answers are remembered, because drawing asks for the same few colours again and again.
  class Matcher {
   public:
    explicit Matcher(const PaletteTables& palette);

    std::uint8_t nearest(Bgra pixel) const {
      // An odd factor loses nothing, so the slot and the tag together identify the pixel.
      const std::uint32_t hash = pixel * 0x9E3779B1U;
      const std::uint32_t tag = hash << slot_bits | 0x100;
      std::atomic<std::uint32_t>& slot = matching_.memo[hash >> (32 - slot_bits)];
      std::uint32_t answer = slot.load(std::memory_order_relaxed);
      if ((answer & ~0xFFU) != tag) {
        answer = tag | search(matching_.table, pixel);
        slot.store(answer, std::memory_order_relaxed);
      }
      return static_cast<std::uint8_t>(answer);
    }

   private:
    static std::uint8_t search(const SearchTable& table, Bgra pixel);

    Matching& matching_;
  };

 private:
  bool same_entries(const PaletteTables& other) const;

  alignas(64) Table straight_;
  alignas(64) Table premultiplied_;
  std::array<Color, Palette::max_size> colors_;
  std::size_t size_;
  std::size_t hash_;
  int not_opaque_ = 0;
  std::optional<std::uint8_t> only_clear_index_;

  /// Colour, alpha and index of each entry as one number, in order.
  std::array<std::uint64_t, Palette::max_size> sorted_{};

  /// The last colour that find_ignoring_alpha was given, above its answer. Every draw with a key
  /// asks, and nearly always about the same colour.
  mutable std::atomic<std::uint64_t> last_matches_ = UINT64_MAX;

  /// The Matcher's memory, made when something is first drawn on this palette.
  Lazy<Matching> matching_;
};

}  // namespace softblit::detail
