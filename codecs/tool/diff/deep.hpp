// Comparing two 16-bit PNGs with an 8-bit engine.
#pragma once

#include <utility>
#include <vector>

#include "image/reader.hpp"

namespace softblit::tool {

struct DeepImage {
  Size size;
  /// As PngDecoder::read_deep() gives them.
  std::vector<std::byte> samples;
};

/// The next `rows` of a deep PNG, or as many as are left.
DeepImage read_deep(detail::Reader& reader, int rows);

/// Both images rounded to rgba32, but with no difference rounded away: such samples end up one
/// level apart.
std::pair<Surface, Surface> narrow_apart(const DeepImage& expected, const DeepImage& actual);

}  // namespace softblit::tool
