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

DeepImage read_deep(detail::Reader& reader);

/// Both images rounded to rgba32, but with no difference rounded away: such samples end up one
/// level apart.
std::pair<Surface, Surface> narrow_apart(const DeepImage& expected, const DeepImage& actual);

}  // namespace softblit::tool
