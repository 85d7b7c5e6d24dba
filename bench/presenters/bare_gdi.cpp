#include "bare_gdi.hpp"

#include <cstring>
#include <memory>

#include "win32/dib.hpp"

namespace softblit::bench {
namespace {

/// The window's device context, and the frame in a DIB section.
struct Prepared {
  explicit Prepared(const View& frame) : info(frame.size(), frame.format(), frame.palette()) {
    bitmap = CreateDIBSection(memory_dc, info.get(), DIB_RGB_COLORS, &pixels, nullptr, 0);
    std::memcpy(pixels, frame.data(), frame.stride() * frame.height());
    SelectObject(memory_dc, bitmap);
  }
  Prepared(const Prepared&) = delete;
  Prepared& operator=(const Prepared&) = delete;

  ~Prepared() {
    DeleteDC(memory_dc);
    DeleteObject(bitmap);
    ReleaseDC(window, window_dc);
  }

  detail::DibInfo info;
  HWND window = FindWindowW(L"softblit", nullptr);
  HDC window_dc = GetDC(window);
  HDC memory_dc = CreateCompatibleDC(window_dc);
  HBITMAP bitmap;
  void* pixels = nullptr;
};

}  // namespace

std::function<void()> bare_gdi(GdiCall call, const View& frame) {
  return [call, frame, gdi = std::make_shared<Prepared>(frame)] {
    const auto [w, h] = frame.size();
    if (call == GdiCall::bit_blt) {
      BitBlt(gdi->window_dc, 0, 0, w, h, gdi->memory_dc, 0, 0, SRCCOPY);
    } else {
      SetDIBitsToDevice(gdi->window_dc, 0, 0, w, h, 0, 0, 0, h, frame.data(), gdi->info.get(),
                        DIB_RGB_COLORS);
    }
  };
}

}  // namespace softblit::bench
