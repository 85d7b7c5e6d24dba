#pragma once

#include <optional>

#include "presenter/last_frame.hpp"
#include "win32/dib.hpp"
#include "win32/keyboard.hpp"

namespace softblit::detail {

Size client_size(HWND window);

/// Frames out and events in for one window, whoever owns it and pumps its messages.
class ClientArea {
 public:
  /// The size and scale are Layout's.
  ClientArea(HWND window, std::optional<Size> fixed_size, int scale, bool borrow_frames);

  HWND window() const { return window_; }
  Size size() const { return layout_.size(); }
  void set_scale(int scale) { layout_.set_scale(scale); }

  void show(HDC dc, const View& frame, std::span<const Rect> damage);

  /// Covers the client area with the last frame and its borders, touching no pixel twice.
  void paint(HDC dc);

  std::optional<Event> translate(UINT message, WPARAM wparam, LPARAM lparam);

  /// Takes note of the window's size. Returns a Resize if frames should now have another.
  std::optional<Event> measure();

 private:
  Viewport viewport() const;
  Point mouse_at(LPARAM lparam) const;
  MouseWheel wheel(UINT message, WPARAM wparam, LPARAM lparam) const;

  HWND window_;
  Layout layout_;
  Size announced_size_;
  LastFrame last_frame_;
  DibWriter writer_;
  TextAssembler text_;
};

}  // namespace softblit::detail
