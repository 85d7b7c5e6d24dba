#include "image/pixels.hpp"

#include <algorithm>
#include <bit>

#include <softblit/core/blit.hpp>

namespace softblit::detail {

RowsAs::RowsAs(const View& image, Format format) : image_(image) {
  if (format != image.format()) {
    row_ = Surface({image.width(), 1}, format);
  }
}

std::span<const std::byte> RowsAs::operator[](int y) {
  if (row_.empty()) {
    return image_.row(y);
  }
  // A copy leaves hidden colour alone, and the last row's must not show up in this one.
  std::ranges::fill(row_.row(0), std::byte{0});
  blit(row_, {0, -y}, image_, {.blend = Blend::copy});
  return row_.row(0);
}

std::vector<Color> grey_ramp(int count) {
  std::vector<Color> colors(count);
  for (int i = 0; i < count; ++i) {
    const auto level = static_cast<std::uint8_t>(i * 255 / (count - 1));
    colors[i] = {level, level, level};
  }
  return colors;
}

bool is_grey(const View& image) {
  return std::ranges::equal(image.palette(), grey_ramp());
}

std::vector<Color> covering_colors(const View& image) {
  std::vector<Color> colors(image.palette().begin(), image.palette().end());
  for (int y = 0; y < image.height() && colors.size() < Palette::max_size; ++y) {
    std::uint8_t highest = 0;
    for (const std::byte index : image.row(y)) {
      highest = std::max(highest, static_cast<std::uint8_t>(index));
    }
    colors.resize(std::max(colors.size(), highest + std::size_t{1}));
  }
  return colors;
}

std::array<bool, Palette::max_size> used_indices(const View& image) {
  std::array<bool, Palette::max_size> used{};
  for (int y = 0; y < image.height(); ++y) {
    for (const std::byte index : image.row(y)) {
      used[static_cast<std::size_t>(index)] = true;
    }
  }
  return used;
}

std::optional<std::uint8_t> clear_index(const Palette& palette) {
  const auto found = std::ranges::find_if(palette, [](Color c) { return c.a == 0; });
  if (found == palette.end()) {
    return std::nullopt;
  }
  return static_cast<std::uint8_t>(found - palette.begin());
}

Palette with_clear_entry(const View& image) {
  std::vector<Color> colors = covering_colors(image);
  if (colors.size() < Palette::max_size && !clear_index(image.palette())) {
    colors.push_back(transparent);
  }
  return Palette(colors);
}

int index_bits(std::size_t count) {
  return std::max(static_cast<int>(std::bit_width(count - 1)), 1);
}

}  // namespace softblit::detail
