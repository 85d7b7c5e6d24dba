// What an atlas file says, before any image is read.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <softblit/core/sheet.hpp>

namespace softblit::detail {

struct AtlasFrame {
  /// All but its sprite. A duration of zero means that the file has none.
  SheetFrame frame;
  /// Which of the atlas's images holds it, and where.
  std::size_t image = 0;
  Rect area;
  /// It was packed a quarter turn clockwise.
  bool rotated = false;
};

struct Atlas {
  /// As the file names them. A name may be empty.
  std::vector<std::string> images;
  std::vector<AtlasFrame> frames;
  std::vector<SheetTag> tags;
};

/// Reads the JSON of Aseprite or TexturePacker. Throws Error.
Atlas parse_atlas(std::span<const std::byte> file);

/// For a message: `frame 3 ("walk")`.
std::string atlas_label(std::string_view kind, std::size_t index, const std::string& name);

}  // namespace softblit::detail
