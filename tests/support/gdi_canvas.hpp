// A bitmap that GDI and softblit can both draw on, made without softblit's own Win32 code.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <softblit/core.hpp>

namespace softblit::test {

class GdiCanvas {
 public:
  /// The format is one of 32 bits, or rgb565.
  explicit GdiCanvas(Size size, Format format = Format::bgrx32) {
    const auto bits = static_cast<WORD>(8 * bytes_per_pixel(format));
    struct {
      BITMAPINFOHEADER header{};
      DWORD masks[3] = {0xF800, 0x07E0, 0x001F};
    } info;
    info.header.biSize = sizeof info.header;
    info.header.biWidth = size.w;
    info.header.biHeight = -size.h;
    info.header.biPlanes = 1;
    info.header.biBitCount = bits;
    info.header.biCompression = bits == 16 ? BI_BITFIELDS : BI_RGB;
    void* pixels = nullptr;
    bitmap_ = CreateDIBSection(dc_, reinterpret_cast<BITMAPINFO*>(&info), DIB_RGB_COLORS, &pixels,
                               nullptr, 0);
    SelectObject(dc_, bitmap_);
    view_ = MutView(pixels, size, (size.w * bits + 31) / 32 * 4, format);
  }

  /// Holds the very bits of `picture`.
  explicit GdiCanvas(const View& picture) : GdiCanvas(picture.size(), picture.format()) {
    for (int y = 0; y < picture.height(); ++y) {
      std::ranges::copy(picture.row(y), view_.row(y).begin());
    }
  }

  GdiCanvas(const GdiCanvas&) = delete;
  GdiCanvas& operator=(const GdiCanvas&) = delete;

  ~GdiCanvas() {
    DeleteDC(dc_);
    DeleteObject(bitmap_);
  }

  HDC dc() const { return dc_; }
  HBITMAP bitmap() const { return bitmap_; }

  const MutView& view() const {
    GdiFlush();
    return view_;
  }

 private:
  HDC dc_ = CreateCompatibleDC(nullptr);
  HBITMAP bitmap_;
  MutView view_;
};

}  // namespace softblit::test
