#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include "console/screen_buffer.hpp"
#include "console/session.hpp"
#include "presenter/built_in.hpp"
#include "text_screen/text_presenter.hpp"
#include "win32/keyboard.hpp"

namespace softblit::detail {
namespace {

using namespace std::chrono_literals;

// The console reports a new size of its buffer, but not of its window, so that is looked at.
constexpr Duration longest_wait = 250ms;

class ConsolePresenter final : public TextPresenter {
 public:
  explicit ConsolePresenter(const PresenterOptions& options)
      : TextPresenter(options, ConsoleSession::check()) {
    set_title(options.title);
    flush(screen());
  }

  std::string_view name() const override { return "console"; }
  void set_title(std::string_view title) override { session_.set_title(title); }

 private:
  void flush(const CellGrid& cells) override {
    to_console_cells(cells, console_cells_);
    if (!session_.taken() || !buffers_[front_].holds(console_cells_, cells.size())) {
      front_ = 1 - front_;
      buffers_[front_].write(console_cells_, cells.size());
      session_.activate(buffers_[front_].get());
    }
  }

  void collect(Duration timeout) override {
    if (timeout > Duration::zero()) {
      const std::array handles = {session_.input(), timer_.start(std::min(timeout, longest_wait))};
      WaitForMultipleObjects(2, handles.data(), FALSE, INFINITE);
    }
    INPUT_RECORD record;
    DWORD count = 0;
    while (GetNumberOfConsoleInputEvents(session_.input(), &count) && count > 0 &&
           ReadConsoleInputW(session_.input(), &record, 1, &count)) {
      if (record.EventType == KEY_EVENT) {
        on_key(record.Event.KeyEvent);
      } else if (record.EventType == MOUSE_EVENT) {
        on_mouse(record.Event.MouseEvent);
      } else if (record.EventType == FOCUS_EVENT) {
        keys_down_.reset();
        post(Focus{record.Event.FocusEvent.bSetFocus != FALSE});
      }
    }
    if (session_.taken()) {
      resize(window_size(buffers_[front_].get()));
    } else {
      flush(screen());
    }
  }

  void on_key(const KEY_EVENT_RECORD& record) {
    const KeyCode key = key_for_virtual_key(record.wVirtualKeyCode);
    auto is_down = keys_down_[static_cast<std::size_t>(key)];
    if (!record.bKeyDown) {
      is_down = false;
      post(KeyUp{key});
      return;
    }
    const auto has = [&](DWORD flags) { return (record.dwControlKeyState & flags) != 0; };
    const Modifiers modifiers = {has(SHIFT_PRESSED), has(LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED),
                                 has(LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)};
    for (int i = 0; i < record.wRepeatCount; ++i) {
      post(KeyDown{key, modifiers, is_down});
      is_down = true;
      // Alt with Control is AltGr, which types.
      std::optional<Event> text = text_.add_utf16(record.uChar.UnicodeChar);
      if (text && (!modifiers.alt || modifiers.control)) {
        post(std::move(*text));
      }
    }
  }

  void on_mouse(const MOUSE_EVENT_RECORD& record) {
    const Point at = {record.dwMousePosition.X, record.dwMousePosition.Y};
    const float notches = static_cast<SHORT>(HIWORD(record.dwButtonState)) / float{WHEEL_DELTA};
    if (record.dwEventFlags == MOUSE_WHEELED) {
      post_from_screen(MouseWheel{.at = at, .up = notches});
    } else if (record.dwEventFlags == MOUSE_HWHEELED) {
      post_from_screen(MouseWheel{.at = at, .right = notches});
    } else if (record.dwEventFlags == MOUSE_MOVED) {
      post_from_screen(MouseMove{at});
    } else {
      on_buttons(at, record.dwButtonState);
    }
  }

  void on_buttons(Point at, DWORD buttons) {
    constexpr std::pair<DWORD, MouseButton> bits[] = {
        {FROM_LEFT_1ST_BUTTON_PRESSED, MouseButton::left},
        {FROM_LEFT_2ND_BUTTON_PRESSED, MouseButton::middle},
        {RIGHTMOST_BUTTON_PRESSED, MouseButton::right}};
    const DWORD changed = std::exchange(buttons_, buttons) ^ buttons;
    for (const auto& [bit, button] : bits) {
      if ((changed & bit) != 0) {
        post_from_screen((buttons & bit) != 0 ? Event(MouseDown{at, button})
                                              : Event(MouseUp{at, button}));
      }
    }
  }

  // The session comes after the buffers, so that it gives the screen back before they close.
  std::array<ScreenBuffer, 2> buffers_;
  ConsoleSession session_;
  int front_ = 0;
  std::vector<CHAR_INFO> console_cells_;

  WaitTimer timer_;
  TextAssembler text_;
  std::bitset<256> keys_down_;
  DWORD buttons_ = 0;
};

}  // namespace

void check_console() {
  ConsoleSession::check();
}

std::unique_ptr<CellPresenter> open_console(const PresenterOptions& options) {
  return std::make_unique<ConsolePresenter>(options);
}

}  // namespace softblit::detail
