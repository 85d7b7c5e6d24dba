// What several codecs need done to pixels and palettes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <softblit/core/surface.hpp>

namespace softblit::detail {

inline constexpr Color transparent = {0, 0, 0, 0};

/// Reads the rows of any view in the format that an encoder takes.
class RowsAs {
 public:
  RowsAs(const View& image, Format format);

  /// Valid until the next call.
  std::span<const std::byte> operator[](int y);

 private:
  const View& image_;
  Surface row_;
};

/// `count` even steps from black to white.
std::vector<Color> grey_ramp(int count = 256);

/// Whether `image` is index8, and each index stands for the grey of that value.
bool is_grey(const View& image);

/// The palette of an index8 image, lengthened with black to cover every index that it uses.
std::vector<Color> covering_colors(const View& image);

/// Which indices an index8 image uses.
std::array<bool, Palette::max_size> used_indices(const View& image);

/// The lowest index whose colour has alpha 0.
std::optional<std::uint8_t> clear_index(const Palette& palette);

/// The palette of an index8 image, with a transparent entry added if it has none and there is room.
Palette with_clear_entry(const View& image);

/// The fewest bits, and at least one, that can index `count` colours.
int index_bits(std::size_t count);

}  // namespace softblit::detail
