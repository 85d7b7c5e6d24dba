#include "gif/reduce.hpp"

#include <algorithm>
#include <unordered_set>

#include <softblit/core/convert.hpp>

#include "image/pixels.hpp"

namespace softblit::detail {
namespace {

using Pixel = std::uint32_t;

constexpr Pixel clear = 0;

std::span<const Pixel> pixels(const View& image, int y) {
  return {reinterpret_cast<const Pixel*>(image.row(y).data()), image.row(y).size() / 4};
}

std::span<Pixel> pixels_to_write(const MutView& image, int y) {
  return {reinterpret_cast<Pixel*>(image.row(y).data()), image.row(y).size() / 4};
}

/// `after`, clear wherever it equals `before`.
Surface changes_between(const View& before, const View& after) {
  Surface changes(after.size(), after.format());
  for (int y = 0; y < after.height(); ++y) {
    const std::span<const Pixel> now = pixels(after, y);
    std::ranges::transform(now, pixels(before, y), pixels_to_write(changes, y).begin(),
                           [](Pixel is, Pixel was) { return is == was ? clear : is; });
  }
  return changes;
}

bool includes(const Palette& whole, const Palette& part) {
  return std::ranges::all_of(part, [&](Color color) {
    return color.a == 0 ? clear_index(whole).has_value()
                        : std::ranges::find(whole, color) != whole.end();
  });
}

}  // namespace

bool has_gif_palette(const View& image) {
  const Palette& palette = image.palette();
  const auto not_opaque =
      std::count_if(palette.begin(), palette.end(), [](Color color) { return color.a != 255; });
  return !palette.empty() && not_opaque == (clear_index(palette) ? 1 : 0);
}

Surface opaque_or_clear(const View& image) {
  Surface result = convert(image, Format::bgra32);
  for (int y = 0; y < result.height() && has_alpha(image.format()); ++y) {
    for (Pixel& pixel : pixels_to_write(result, y)) {
      pixel = pixel >> 24 >= 128 ? pixel | 0xFF000000 : clear;
    }
  }
  return result;
}

bool fits_a_palette(const View& image) {
  Pixel last = pixels(image, 0).front();
  std::unordered_set<Pixel> colors = {last};
  for (int y = 0; y < image.height() && colors.size() <= Palette::max_size; ++y) {
    for (const Pixel pixel : pixels(image, y)) {
      if (pixel != last) {
        colors.insert(last = pixel);
      }
    }
  }
  return colors.size() <= Palette::max_size;
}

Rect vanished_area(const View& before, const View& after) {
  Rect area;
  for (int y = 0; y < after.height(); ++y) {
    const std::span<const Pixel> was = pixels(before, y);
    const std::span<const Pixel> is = pixels(after, y);
    for (int x = 0; x < after.width(); ++x) {
      if (is[x] == clear && was[x] != clear) {
        area = unite(area, {x, y, 1, 1});
      }
    }
  }
  return area;
}

Surface patch_between(const View& before, const View& after, const Palette& shared, bool dither) {
  // Clear pixels compress well, but they take an entry that an exact palette may need.
  const Surface changes = changes_between(before, after);
  const bool changes_fit = fits_a_palette(changes);
  const bool only_whole_fits = !changes_fit && fits_a_palette(after);
  const View& source = only_whole_fits ? after : changes.view();
  const bool exact = changes_fit || only_whole_fits;

  const Palette own = build_palette(source, exact ? 256 : 255);
  return convert(source, Format::index8,
                 {.dither = dither && !exact, .palette = includes(shared, own) ? shared : own});
}

}  // namespace softblit::detail
