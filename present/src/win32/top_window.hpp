#pragma once

#include <optional>

#include "win32/system.hpp"

namespace softblit::detail {

/// A top-level window that has no background to erase, hidden at first.
class TopWindow {
 public:
  /// Throws Error if there is no desktop to put it on.
  TopWindow();
  TopWindow(const TopWindow&) = delete;
  TopWindow& operator=(const TopWindow&) = delete;
  ~TopWindow();

  HWND get() const { return window_; }

  /// The window's own device context, which lasts as long as it does.
  HDC dc() const { return dc_; }

  /// Sends the window's messages to `procedure` from now on, which finds `owner` in GWLP_USERDATA.
  void route_messages(WNDPROC procedure, void* owner);

  int dpi() const;

  /// The largest client area that fits on the window's monitor.
  Size room() const;

  /// Gives the client area exactly this size.
  void resize(Size client);

  /// Moves the window to the middle of its monitor.
  void centre();

  bool fullscreen() const { return windowed_.has_value(); }
  void set_fullscreen(bool fullscreen);

 private:
  MONITORINFO monitor() const;
  Size outer_size() const;

  HWND window_;
  HDC dc_;
  /// Where the window was before it went full screen.
  std::optional<WINDOWPLACEMENT> windowed_;
};

/// Asks Windows not to stretch this process's windows. A manifest's choice, if any, stands.
void become_dpi_aware();

}  // namespace softblit::detail
