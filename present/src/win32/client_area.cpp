#include "win32/client_area.hpp"

#include <windowsx.h>

namespace softblit::detail {
namespace {

KeyDown key_down(WPARAM wparam, LPARAM lparam) {
  const auto is_down = [](int key) { return GetKeyState(key) < 0; };
  return {key_for_virtual_key(static_cast<unsigned>(wparam)),
          {is_down(VK_SHIFT), is_down(VK_CONTROL), is_down(VK_MENU)},
          (HIWORD(lparam) & KF_REPEAT) != 0};
}

}  // namespace

Size client_size(HWND window) {
  RECT area{};
  GetClientRect(window, &area);
  return {area.right, area.bottom};
}

ClientArea::ClientArea(HWND window, std::optional<Size> fixed_size, int scale, bool borrow_frames)
    : window_(window),
      layout_(fixed_size, scale, client_size(window)),
      announced_size_(layout_.size()),
      last_frame_(borrow_frames) {}

void ClientArea::show(HDC dc, const View& frame, std::span<const Rect> damage) {
  const bool same_size = frame.size() == last_frame_.view().size();
  last_frame_.update(frame, damage);
  if (same_size) {
    writer_.write(dc, viewport(), frame, damage);
  } else {
    paint(dc);
  }
}

void ClientArea::paint(HDC dc) {
  // A host need not have passed on its WM_SIZE.
  if (!IsIconic(window_)) {
    layout_.set_window(client_size(window_));
  }
  const View& frame = last_frame_.view();
  for (const Rect border : layout_.borders(frame.size())) {
    PatBlt(dc, border.x, border.y, border.w, border.h, BLACKNESS);
  }
  if (const Rect whole = frame.bounds(); !whole.empty()) {
    writer_.write(dc, viewport(), frame, {&whole, 1});
  }
}

std::optional<Event> ClientArea::measure() {
  // A minimised window has no size, and will get its old one back.
  if (IsIconic(window_)) {
    return std::nullopt;
  }
  layout_.set_window(client_size(window_));
  InvalidateRect(window_, nullptr, FALSE);
  if (std::exchange(announced_size_, size()) == size()) {
    return std::nullopt;
  }
  return Resize{size()};
}

std::optional<Event> ClientArea::translate(UINT message, WPARAM wparam, LPARAM lparam) {
  switch (message) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
      // An input method keeps the keys that it composes with.
      return wparam == VK_PROCESSKEY ? std::nullopt
                                     : std::optional<Event>(key_down(wparam, lparam));
    case WM_KEYUP:
    case WM_SYSKEYUP:
      return KeyUp{key_for_virtual_key(static_cast<unsigned>(wparam))};
    // DefWindowProc turns what an input method composes into these too.
    case WM_CHAR:
      return IsWindowUnicode(window_) ? text_.add_utf16(static_cast<wchar_t>(wparam))
                                      : text_.add_ansi(static_cast<char>(wparam));
    case WM_MOUSEMOVE:
      return MouseMove{mouse_at(lparam)};
    case WM_LBUTTONDOWN:
    case WM_LBUTTONDBLCLK:
      return MouseDown{mouse_at(lparam), MouseButton::left};
    case WM_MBUTTONDOWN:
    case WM_MBUTTONDBLCLK:
      return MouseDown{mouse_at(lparam), MouseButton::middle};
    case WM_RBUTTONDOWN:
    case WM_RBUTTONDBLCLK:
      return MouseDown{mouse_at(lparam), MouseButton::right};
    case WM_LBUTTONUP:
      return MouseUp{mouse_at(lparam), MouseButton::left};
    case WM_MBUTTONUP:
      return MouseUp{mouse_at(lparam), MouseButton::middle};
    case WM_RBUTTONUP:
      return MouseUp{mouse_at(lparam), MouseButton::right};
    case WM_MOUSEWHEEL:
    case WM_MOUSEHWHEEL:
      return wheel(message, wparam, lparam);
    case WM_SIZE:
      return measure();
    case WM_SETFOCUS:
    case WM_KILLFOCUS:
      return Focus{message == WM_SETFOCUS};
    case WM_CLOSE:
      return Close{};
    default:
      return std::nullopt;
  }
}

Viewport ClientArea::viewport() const {
  const View& frame = last_frame_.view();
  return layout_.place(frame.empty() ? size() : frame.size());
}

Point ClientArea::mouse_at(LPARAM lparam) const {
  return viewport().to_frame({GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)});
}

MouseWheel ClientArea::wheel(UINT message, WPARAM wparam, LPARAM lparam) const {
  // Unlike the other mouse messages, these give a place on the screen.
  POINT point = {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
  ScreenToClient(window_, &point);
  MouseWheel event{viewport().to_frame({point.x, point.y})};
  (message == WM_MOUSEWHEEL ? event.up : event.right) =
      static_cast<float>(GET_WHEEL_DELTA_WPARAM(wparam)) / WHEEL_DELTA;
  return event;
}

}  // namespace softblit::detail
