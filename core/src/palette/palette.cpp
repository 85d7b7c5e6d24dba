#include <softblit/core/palette.hpp>

#include <string>
#include <vector>

#include <softblit/core/error.hpp>

#include "palette/tables.hpp"

namespace softblit {

Palette::Palette(std::span<const Color> colors) {
  if (colors.size() > max_size) {
    throw Error("a palette holds at most 256 colours, not " + std::to_string(colors.size()));
  }
  if (!colors.empty()) {
    tables_ = std::make_shared<const detail::PaletteTables>(colors);
  }
}

const Palette& Palette::standard() {
  static const Palette palette = [] {
    const auto step = [](int n) { return static_cast<std::uint8_t>(n % 6 * 51); };
    std::vector<Color> colors;
    colors.reserve(max_size);
    for (int i = 0; i < 6 * 6 * 6; ++i) {
      colors.push_back({step(i / 36), step(i / 6), step(i)});
    }
    // Eight greys between each two that the cube has.
    for (int i = 1; i < 45; ++i) {
      if (i % 9 != 0) {
        const auto grey = static_cast<std::uint8_t>((i * 255 + 22) / 45);
        colors.push_back({grey, grey, grey});
      }
    }
    return Palette(colors);
  }();
  return palette;
}

std::span<const Color> Palette::colors() const {
  return empty() ? std::span<const Color>() : tables_->colors();
}

Color Palette::operator[](std::size_t index) const {
  return index < size() ? colors()[index] : Color{};
}

bool Palette::same_colors(const Palette& other) const {
  return !empty() && !other.empty() && tables_->same_colors(*other.tables_);
}

}  // namespace softblit
