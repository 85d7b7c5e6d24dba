// Looking at a real window from outside the presenter.
#pragma once

#include "screens.hpp"
#include "support/gdi_canvas.hpp"

namespace softblit::test {

inline Size client_size_of(HWND window) {
  RECT area{};
  GetClientRect(window, &area);
  return {area.right, area.bottom};
}

inline Surface read_back(HWND window) {
  const Size size = client_size_of(window);
  const GdiCanvas canvas(size);
  HDC dc = GetDC(window);
  BitBlt(canvas.dc(), 0, 0, size.w, size.h, dc, 0, 0, SRCCOPY);
  ReleaseDC(window, dc);
  return Surface(canvas.view());
}

inline void resize_client(HWND window, Size size) {
  RECT outer{};
  GetWindowRect(window, &outer);
  const Size now = client_size_of(window);
  SetWindowPos(window, nullptr, 0, 0, outer.right - outer.left + size.w - now.w,
               outer.bottom - outer.top + size.h - now.h, SWP_NOMOVE | SWP_NOZORDER);
}

/// The GDI objects and kernel handles that are alive. Wine's GetGuiResources always says 0, so this
/// asks after every possible handle.
inline int live_handles() {
  int count = 0;
  for (std::uintptr_t value = 1; value < 4096; ++value) {
    DWORD flags = 0;
    // NOLINTBEGIN(performance-no-int-to-ptr)
    count += GetObjectType(reinterpret_cast<HGDIOBJ>(value)) != 0 ? 1 : 0;
    count += GetHandleInformation(reinterpret_cast<HANDLE>(4 * value), &flags) ? 1 : 0;
    // NOLINTEND(performance-no-int-to-ptr)
  }
  return count;
}

}  // namespace softblit::test
