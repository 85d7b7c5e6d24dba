#pragma once

#include <chrono>
#include <vector>

#include "commands.hpp"

namespace softblit::tool {

/// What `softblit info` finds.
struct FileFacts {
  ImageInfo info = {};
  /// Of the first frame.
  Format format = Format::rgba32;
  Palette palette = {};
  /// One for each frame of a GIF.
  std::vector<std::chrono::milliseconds> delays = {};
};

}  // namespace softblit::tool
