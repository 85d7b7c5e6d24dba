#pragma once

#include <filesystem>

#include <softblit/codecs/image.hpp>
#include <softblit/core/sheet.hpp>

namespace softblit {

struct SheetOptions {
  /// For frames to which the file gives no time.
  std::chrono::milliseconds duration = default_frame_duration;
  /// Pixels to leave out of the sprites.
  std::optional<Key> key = {};
  /// How images are read. `max_animation_pixels` limits the frames of an atlas too.
  LoadOptions load = {};
};

/// The frames and tags of an Aseprite or TexturePacker atlas (a .json file, whose image is loaded
/// too), or the frames of an animated GIF. Any other image is one frame.
/// Throws an Error that names the file, and the frame or tag if the fault is in one.
SpriteSheet load_sheet(const std::filesystem::path& path, const SheetOptions& options = {});

}  // namespace softblit
