#pragma once

#include <span>

#include <softblit/core/surface.hpp>

#include "win32/system.hpp"
#include "window/layout.hpp"

namespace softblit::detail {

/// A BITMAPINFO with room for a whole palette.
struct DibInfo {
  /// For top-down rows in 32 bits, bgr24, rgb565 or index8.
  DibInfo(Size size, Format format, const Palette& palette = {});

  BITMAPINFO* get() { return reinterpret_cast<BITMAPINFO*>(this); }

  BITMAPINFOHEADER header{};
  /// The palette, or the three channel masks.
  DWORD colors[Palette::max_size];
};

/// Sends frames to a device context: as they are where GDI can read them, and else converted.
class DibWriter {
 public:
  /// The rectangles are inside the frame and not empty.
  void write(HDC dc, Viewport viewport, const View& frame, std::span<const Rect> damage);

 private:
  void write_converted(HDC dc, Viewport viewport, const View& frame, Rect area);

  Surface band_;
};

}  // namespace softblit::detail
