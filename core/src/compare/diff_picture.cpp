#include <algorithm>
#include <cstring>
#include <vector>

#include <softblit/core/compare.hpp>

#include "compare/row_comparer.hpp"

namespace softblit {
namespace {

using namespace detail;

// The palette: greys, red, yellow, and then a blue for each grey.
constexpr std::uint8_t red = diff_greys;
constexpr std::uint8_t yellow = red + 1;
constexpr std::uint8_t first_blue = yellow + 1;

Palette diff_palette() {
  std::vector<Color> colors(first_blue + diff_greys);
  for (int i = 0; i < diff_greys; ++i) {
    const auto level = [&](int brightest) { return static_cast<std::uint8_t>(brightest - i); };
    colors[i] = {level(255), level(255), level(255)};
    colors[first_blue + i] = {level(200), level(220), level(255)};
  }
  colors[red] = {255, 0, 0};
  colors[yellow] = {255, 200, 0};
  return Palette(colors);
}

}  // namespace

Surface diff_picture(const View& expected, const View& actual, const CompareOptions& options) {
  RowComparer rows(expected, actual, options);
  const int width = rows.area().w;
  Surface picture(unite(expected.bounds(), actual.bounds()).size(), Format::index8, diff_palette());
  if (expected.size() != actual.size()) {
    fill(picture, expected.bounds(), picture.palette()[red]);
    fill(picture, actual.bounds(), picture.palette()[red]);
  }

  std::vector<std::uint8_t> indices(padded(width));
  for (int y = 0; y < rows.area().h; ++y) {
    rows.compare(y);
    kernels().gap_steps->shade(indices.data(), rows.expected_row(y), rows.gaps().data(), width,
                               options.tolerance);
    for (const int x : rows.antialiased()) {
      indices[x] = yellow;
    }
    for (const Rect ignored : options.ignore) {
      const Rect part = intersect(ignored, {0, y, width, 1});
      for (std::uint8_t& index : std::span(indices).subspan(part.x, part.w)) {
        index = index < diff_greys ? index + first_blue : index;
      }
    }
    std::memcpy(picture.row(y).data(), indices.data(), width);
  }
  return picture;
}

}  // namespace softblit
