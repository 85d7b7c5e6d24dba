// Brings pictures down to what a GIF holds: 256 colours, each opaque or clear.
#pragma once

#include <softblit/core/surface.hpp>

namespace softblit::detail {

/// Whether `image` is index8 with a palette that a GIF holds as it is.
bool has_gif_palette(const View& image);

/// `image` as bgra32 in which every pixel is opaque, or else all zero.
Surface opaque_or_clear(const View& image);

// The rest take pictures made by opaque_or_clear, of one size.

/// Whether it has at most 256 colours, with clear as one of them.
bool fits_a_palette(const View& image);

/// The bounds of the pixels that are opaque in `before` and clear in `after`.
Rect vanished_area(const View& before, const View& after);

/// An index8 patch that turns `before` into `after`, exactly if a palette allows it. It has the
/// `shared` palette if that will do. No pixel may vanish.
Surface patch_between(const View& before, const View& after, const Palette& shared, bool dither);

}  // namespace softblit::detail
