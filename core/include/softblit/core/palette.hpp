#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

#include <softblit/core/color.hpp>

namespace softblit {

namespace detail {
class PaletteTables;
}

/// The colours of index8 pixels: up to 256, with alpha. Immutable, cheap to copy and compare.
class Palette {
 public:
  static constexpr std::size_t max_size = 256;

  /// No colours: the palette of every format but index8.
  Palette() = default;

  /// Throws Error if there are more than 256 colours.
  explicit Palette(std::span<const Color> colors);
  Palette(std::initializer_list<Color> colors)
      : Palette(std::span(colors.begin(), colors.size())) {}

  /// A 6x6x6 colour cube that starts at black, then 40 more greys.
  /// index8 pixels that are given no colours have this palette.
  static const Palette& standard();

  std::span<const Color> colors() const;
  std::size_t size() const { return colors().size(); }
  bool empty() const { return tables_ == nullptr; }
  auto begin() const { return colors().begin(); }
  auto end() const { return colors().end(); }

  /// The colour at `index`. An index beyond the palette is opaque black.
  Color operator[](std::size_t index) const;

  /// Whether both hold the same colours in the same order.
  bool operator==(const Palette& other) const {
    return tables_ == other.tables_ || same_colors(other);
  }

  /// For the engine. Null if the palette is empty.
  const detail::PaletteTables* tables() const { return tables_.get(); }

 private:
  bool same_colors(const Palette& other) const;

  std::shared_ptr<const detail::PaletteTables> tables_;
};

}  // namespace softblit
