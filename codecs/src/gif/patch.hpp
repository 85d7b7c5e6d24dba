// What GIF's reader and writer share.
#pragma once

#include <chrono>
#include <string_view>

#include <softblit/core/surface.hpp>

namespace softblit::detail {

using Centiseconds = std::chrono::duration<int, std::centi>;

/// Names the block that says how many times an animation repeats after its first showing.
inline constexpr std::string_view loop_extension = "NETSCAPE2.0";

/// What happens to a patch's area before the next patch is drawn.
enum class Disposal { keep, clear, restore };

/// One image of a GIF.
struct Patch {
  Point at = {};
  /// index8. Its palette is opaque, but for at most one entry with alpha 0.
  Surface indices = {};
  Disposal disposal = Disposal::keep;

  Rect area() const { return {at.x, at.y, indices.width(), indices.height()}; }
};

}  // namespace softblit::detail
