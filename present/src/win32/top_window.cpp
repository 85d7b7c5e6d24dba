#include "win32/top_window.hpp"

#include <algorithm>

#include "win32/client_area.hpp"

namespace softblit::detail {
namespace {

constexpr const wchar_t* class_name = L"softblit";
constexpr UINT in_place = SWP_NOZORDER | SWP_NOOWNERZORDER | SWP_NOACTIVATE;

/// A function that only newer versions of Windows have, or null.
template <class Function>
Function* find_in_user32(const char* name) {
  const FARPROC address = GetProcAddress(GetModuleHandleW(L"user32.dll"), name);
  return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(address));
}

Size size_of(const RECT& area) {
  return {area.right - area.left, area.bottom - area.top};
}

}  // namespace

void become_dpi_aware() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2
  auto* const per_monitor = reinterpret_cast<HANDLE>(-4);
  auto* const set_context = find_in_user32<BOOL WINAPI(HANDLE)>("SetProcessDpiAwarenessContext");
  if (set_context == nullptr || !set_context(per_monitor)) {
    SetProcessDPIAware();
  }
}

TopWindow::TopWindow() {
  WNDCLASSW window_class{};
  window_class.style = CS_OWNDC;
  window_class.lpfnWndProc = DefWindowProcW;
  window_class.hInstance = GetModuleHandleW(nullptr);
  window_class.hCursor = LoadCursor(nullptr, IDC_ARROW);
  window_class.lpszClassName = class_name;
  // Registering and unregistering both fail, harmlessly, while another window uses the class.
  RegisterClassW(&window_class);
  SetLastError(0);
  window_ = CreateWindowExW(0, class_name, L"", WS_OVERLAPPEDWINDOW, CW_USEDEFAULT, CW_USEDEFAULT,
                            CW_USEDEFAULT, CW_USEDEFAULT, nullptr, nullptr, window_class.hInstance,
                            nullptr);
  if (window_ == nullptr) {
    throw_last_error("no window could be made");
  }
  dc_ = GetDC(window_);
}

TopWindow::~TopWindow() {
  route_messages(DefWindowProcW, nullptr);
  DestroyWindow(window_);
  UnregisterClassW(class_name, GetModuleHandleW(nullptr));
}

void TopWindow::route_messages(WNDPROC procedure, void* owner) {
  SetWindowLongPtrW(window_, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(owner));
  SetWindowLongPtrW(window_, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(procedure));
}

int TopWindow::dpi() const {
  if (auto* const dpi_for_window = find_in_user32<UINT WINAPI(HWND)>("GetDpiForWindow")) {
    return static_cast<int>(dpi_for_window(window_));
  }
  return GetDeviceCaps(dc_, LOGPIXELSX);
}

Size TopWindow::room() const {
  const Size work = size_of(monitor().rcWork);
  const Size outer = outer_size();
  const Size client = client_size(window_);
  return {work.w - (outer.w - client.w), work.h - (outer.h - client.h)};
}

void TopWindow::resize(Size client) {
  // The frame is measured, as its width depends on the DPI. Just after that has changed, the first
  // measurement is of the old frame.
  for (int attempt = 0; attempt < 2 && client_size(window_) != client; ++attempt) {
    const Size outer = outer_size();
    const Size now = client_size(window_);
    SetWindowPos(window_, nullptr, 0, 0, outer.w - now.w + client.w, outer.h - now.h + client.h,
                 in_place | SWP_NOMOVE);
  }
}

void TopWindow::centre() {
  const RECT work = monitor().rcWork;
  const Size outer = outer_size();
  SetWindowPos(window_, nullptr, work.left + std::max(size_of(work).w - outer.w, 0) / 2,
               work.top + std::max(size_of(work).h - outer.h, 0) / 2, 0, 0, in_place | SWP_NOSIZE);
}

void TopWindow::set_fullscreen(bool fullscreen) {
  const LONG_PTR style = GetWindowLongPtrW(window_, GWL_STYLE);
  if (fullscreen && !windowed_) {
    windowed_.emplace().length = sizeof(WINDOWPLACEMENT);
    GetWindowPlacement(window_, &*windowed_);
    const RECT screen = monitor().rcMonitor;
    SetWindowLongPtrW(window_, GWL_STYLE, style & ~WS_OVERLAPPEDWINDOW);
    SetWindowPos(window_, HWND_TOP, screen.left, screen.top, size_of(screen).w, size_of(screen).h,
                 SWP_NOOWNERZORDER | SWP_FRAMECHANGED);
  } else if (!fullscreen && windowed_) {
    SetWindowLongPtrW(window_, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
    SetWindowPlacement(window_, &*windowed_);
    SetWindowPos(window_, nullptr, 0, 0, 0, 0,
                 in_place | SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
    windowed_.reset();
  }
}

MONITORINFO TopWindow::monitor() const {
  MONITORINFO info{};
  info.cbSize = sizeof info;
  GetMonitorInfoW(MonitorFromWindow(window_, MONITOR_DEFAULTTONEAREST), &info);
  return info;
}

Size TopWindow::outer_size() const {
  RECT outer{};
  GetWindowRect(window_, &outer);
  return size_of(outer);
}

}  // namespace softblit::detail
