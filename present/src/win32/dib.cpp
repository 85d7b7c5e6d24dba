#include "win32/dib.hpp"

#include <algorithm>
#include <cstdint>

#include <softblit/core/blit.hpp>

namespace softblit::detail {
namespace {

// Small enough that a converted band is still in the cache when GDI reads it.
constexpr int band_pixels = 1 << 16;

bool gdi_can_read(const View& frame) {
  constexpr std::array formats = {Format::bgrx32, Format::bgra32_premul, Format::bgr24,
                                  Format::rgb565, Format::index8};
  return std::ranges::count(formats, frame.format()) > 0 && frame.stride() > 0 &&
         frame.stride() <= 4 * max_side && frame.stride() % 4 == 0 &&
         reinterpret_cast<std::uintptr_t>(frame.data()) % 4 == 0;
}

DWORD over_black(Color color) {
  const auto premultiply = [&](DWORD channel) { return (channel * color.a + 127) / 255; };
  return premultiply(color.r) << 16 | premultiply(color.g) << 8 | premultiply(color.b);
}

// Only the rows of `area` are described to GDI, as a DIB that is `width` pixels wide. A source
// rectangle within a taller top-down DIB is measured from the bottom by some calls and drivers, and
// from the top by others.
void write_rows(HDC dc, DibInfo& info, const View& frame, int width, Rect area, Rect to) {
  if (area.empty()) {
    return;
  }
  info.header.biWidth = width;
  info.header.biHeight = -area.h;
  const std::byte* rows = frame.data() + area.y * frame.stride();
  if (to.size() == area.size()) {
    SetDIBitsToDevice(dc, to.x, to.y, area.w, area.h, area.x, 0, 0, area.h, rows, info.get(),
                      DIB_RGB_COLORS);
    return;
  }
  const int earlier_mode = SetStretchBltMode(dc, COLORONCOLOR);
  StretchDIBits(dc, to.x, to.y, to.w, to.h, area.x, 0, area.w, area.h, rows, info.get(),
                DIB_RGB_COLORS, SRCCOPY);
  SetStretchBltMode(dc, earlier_mode);
}

void write_direct(HDC dc, DibInfo& info, Viewport viewport, const View& frame, Rect area) {
  const int pixel_bytes = bytes_per_pixel(frame.format());
  const auto stride = static_cast<int>(frame.stride());
  // GDI may touch a whole stride for each row, and a view's memory may end with its last pixel.
  if (area.bottom() == frame.height() && stride - frame.width() * pixel_bytes >= 4) {
    const Rect last_row = {area.x, area.y + --area.h, area.w, 1};
    write_rows(dc, info, frame, frame.width(), last_row, viewport.to_window(last_row));
  }
  write_rows(dc, info, frame, stride / pixel_bytes, area, viewport.to_window(area));
}

}  // namespace

DibInfo::DibInfo(Size size, Format format, const Palette& palette) {
  header.biSize = sizeof header;
  header.biWidth = size.w;
  header.biHeight = -size.h;
  header.biPlanes = 1;
  header.biBitCount = static_cast<WORD>(8 * bytes_per_pixel(format));
  if (format == Format::rgb565) {
    header.biCompression = BI_BITFIELDS;
    std::ranges::copy(std::array<DWORD, 3>{0xF800, 0x07E0, 0x001F}, colors);
  } else if (format == Format::index8) {
    std::fill(std::ranges::transform(palette, colors, over_black).out, std::end(colors), 0);
  }
}

void DibWriter::write(HDC dc, Viewport viewport, const View& frame, std::span<const Rect> damage) {
  if (gdi_can_read(frame)) {
    DibInfo info(frame.size(), frame.format(), frame.palette());
    for (const Rect area : damage) {
      write_direct(dc, info, viewport, frame, area);
    }
  } else {
    for (const Rect area : damage) {
      write_converted(dc, viewport, frame, area);
    }
  }
}

void DibWriter::write_converted(HDC dc, Viewport viewport, const View& frame, Rect area) {
  if (band_.width() != frame.width()) {
    band_ = Surface({frame.width(), std::min(band_pixels / frame.width(), frame.height())},
                    Format::bgrx32);
  }
  DibInfo info(band_.size(), band_.format());
  for (int y = area.y; y < area.bottom(); y += band_.height()) {
    const Rect part = intersect(area, {area.x, y, area.w, band_.height()});
    blit(band_, {0, 0}, frame.sub(part), {.blend = Blend::copy});
    write_rows(dc, info, band_, band_.width(), {0, 0, part.w, part.h}, viewport.to_window(part));
  }
}

}  // namespace softblit::detail
