#pragma once

#include <cstdint>

#include <softblit/core/color.hpp>

namespace softblit {

/// Picks out the source pixels that never touch the destination.
class Key {
 public:
  /// Pixels that equal `value` as their format would store it, whatever their alpha.
  /// On index8, every palette entry of exactly that red, green and blue.
  static constexpr Key color(Color value) { return {value, false}; }

  /// Pixels of an index8 source with this index. It matches nothing in other formats.
  static constexpr Key index(std::uint8_t value) { return {Color{value, 0, 0}, true}; }

  constexpr bool is_index() const { return is_index_; }
  /// Only one of these has a meaning, as `is_index` tells.
  constexpr Color color() const { return value_; }
  constexpr std::uint8_t index() const { return value_.r; }

  friend constexpr bool operator==(Key, Key) = default;

 private:
  constexpr Key(Color value, bool is_index) : value_(value), is_index_(is_index) {}

  Color value_;
  bool is_index_;
};

}  // namespace softblit
