#include "diff/deep.hpp"

#include <algorithm>

#include "io/errors.hpp"
#include "png/decoder.hpp"

namespace softblit::tool {
namespace {

constexpr int channels = 4;

/// The `i`th sample of row `y`.
int sample(const DeepImage& image, int y, int i) {
  const std::size_t at = (static_cast<std::size_t>(y) * image.size.w * channels + i) * 2;
  return static_cast<int>(image.samples[at]) << 8 | static_cast<int>(image.samples[at + 1]);
}

bool is_alpha(int i) {
  return i % channels == channels - 1;
}

Surface narrow(const DeepImage& image) {
  Surface result(image.size, Format::rgba32);
  for (int y = 0; y < image.size.h; ++y) {
    const std::span<std::byte> row = result.row(y);
    for (int i = 0; i < image.size.w * channels; ++i) {
      const int deep = sample(image, y, i);
      // Alpha 0 would hide a colour that the file shows.
      const int least = is_alpha(i) && deep > 0 ? 1 : 0;
      row[i] = static_cast<std::byte>(std::max((deep + 128) / 257, least));
    }
  }
  return result;
}

}  // namespace

DeepImage read_deep(detail::Reader& reader, int rows) {
  return detail::naming(reader.name(), [&] {
    auto& decoder = reader.decoder<detail::PngDecoder>();
    const Size size = {reader.info().size.w, std::min(rows, decoder.rows_left())};
    return DeepImage{size, decoder.read_deep(size.h)};
  });
}

std::pair<Surface, Surface> narrow_apart(const DeepImage& expected, const DeepImage& actual) {
  std::pair result = {narrow(expected), narrow(actual)};
  const Rect shared = intersect(result.first.bounds(), result.second.bounds());
  for (int y = 0; y < shared.h; ++y) {
    const std::span<const std::byte> fixed = result.first.row(y);
    const std::span<std::byte> moved = result.second.row(y);
    for (int i = 0; i < shared.w * channels; ++i) {
      if (moved[i] == fixed[i] && sample(expected, y, i) != sample(actual, y, i)) {
        const int level = static_cast<int>(fixed[i]);
        moved[i] = static_cast<std::byte>(level < 255 ? level + 1 : level - 1);
      }
    }
  }
  return result;
}

}  // namespace softblit::tool
