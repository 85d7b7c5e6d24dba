#include <algorithm>
#include <exception>
#include <utility>

#include "input/characters.hpp"
#include "presenter/built_in.hpp"
#include "presenter/scope_exit.hpp"
#include "win32/client_area.hpp"
#include "win32/top_window.hpp"

namespace softblit::detail {
namespace {

constexpr UINT_PTR modal_timer = 1;

/// The whole number nearest to `scale` at that DPI.
int scale_for_dpi(int scale, int dpi) {
  return std::max(MulDiv(scale, dpi, USER_DEFAULT_SCREEN_DPI), 1);
}

/// Sizes a new window for its frames, at a smaller scale if it must be to fit the screen.
ClientArea lay_out(TopWindow& window, const PresenterOptions& options) {
  const auto [w, h] = options.size;
  const int scale = scale_for_dpi(options.scale, window.dpi());
  const int fitting =
      options.follow_window ? scale : std::min(scale, largest_scale(options.size, window.room()));
  window.resize({w * fitting, h * fitting});
  window.centre();
  return {window.get(), options.follow_window ? std::nullopt : std::optional(options.size), scale,
          options.borrow_frames};
}

class GdiPresenter final : public Presenter {
 public:
  explicit GdiPresenter(const PresenterOptions& options)
      : scale_(options.scale), client_(lay_out(window_, options)) {
    window_.route_messages(procedure, this);
    set_title(options.title);
    ShowWindow(window_.get(), SW_SHOW);
    set_fullscreen(options.fullscreen);
  }

  std::string_view name() const override { return "gdi"; }
  Size size() const override { return client_.size(); }

  void set_title(std::string_view title) override {
    SetWindowTextW(window_.get(), to_utf16(plain_text(title)).c_str());
  }

  void set_fullscreen(bool fullscreen) override { window_.set_fullscreen(fullscreen); }

 private:
  void show(const View& frame, std::span<const Rect> damage) override {
    client_.show(window_.dc(), frame, damage);
  }

  void collect(Duration timeout) override {
    if (timeout > Duration::zero()) {
      HANDLE timer = timer_.start(timeout);
      MsgWaitForMultipleObjectsEx(1, &timer, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    }
    collecting_ = true;
    for (MSG message; !failure_ && PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
      if (message.message == WM_QUIT) {
        post(Close{});
      }
      TranslateMessage(&message);
      DispatchMessageW(&message);
    }
    collecting_ = false;
    if (failure_) {
      std::rethrow_exception(std::exchange(failure_, nullptr));
    }
  }

  static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is how a window keeps a pointer.
    auto& self = *reinterpret_cast<GdiPresenter*>(GetWindowLongPtrW(window, GWLP_USERDATA));
    try {
      if (const std::optional<LRESULT> result = self.handle(message, wparam, lparam)) {
        return *result;
      }
    } catch (...) {
      // No exception may cross Windows' own code, so collect throws it once any drag is over.
      self.failure_ = std::current_exception();
      PostMessageW(window, WM_CANCELMODE, 0, 0);
    }
    return DefWindowProcW(window, message, wparam, lparam);
  }

  /// The message's result, or nothing if it is for DefWindowProc too.
  std::optional<LRESULT> handle(UINT message, WPARAM wparam, LPARAM lparam) {
    if (std::optional<Event> event = client_.translate(message, wparam, lparam)) {
      capture_mouse(*event, wparam);
      post(std::move(*event));
    }
    switch (message) {
      case WM_ERASEBKGND:
        return 1;
      case WM_PAINT:
        paint();
        return 0;
      case WM_CLOSE:
        return 0;
      case WM_SIZE:
        if (const bool minimised = wparam == SIZE_MINIMIZED; minimised != minimised_) {
          minimised_ = minimised;
          post(Visibility{!minimised});
        }
        keep_animating();
        return 0;
      case WM_DPICHANGED:
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is how a message carries a pointer.
        change_dpi(LOWORD(wparam), *reinterpret_cast<const RECT*>(lparam));
        return 0;
      case WM_ENTERSIZEMOVE:
      case WM_ENTERMENULOOP:
        modal_ = true;
        SetTimer(window_.get(), modal_timer, USER_TIMER_MINIMUM, nullptr);
        return 0;
      case WM_EXITSIZEMOVE:
      case WM_EXITMENULOOP:
        modal_ = false;
        KillTimer(window_.get(), modal_timer);
        return 0;
      // A timer's message waits for an empty queue, which a moving mouse may never leave it.
      case WM_TIMER:
      case WM_MOVE:
        keep_animating();
        return 0;
      case WM_SYSCOMMAND:
        // Alt or F10 would look for a menu bar, and swallow the next key. Alt+Space still works.
        return (wparam & 0xFFF0) == SC_KEYMENU && lparam != ' ' ? std::optional<LRESULT>(0)
                                                                : std::nullopt;
      default:
        return std::nullopt;
    }
  }

  void paint() {
    PAINTSTRUCT painting;
    HDC dc = BeginPaint(window_.get(), &painting);
    const ScopeExit end([&] { EndPaint(window_.get(), &painting); });
    client_.paint(dc);
  }

  /// A drag that leaves the window still ends with a MouseUp.
  void capture_mouse(const Event& event, WPARAM buttons) {
    if (event.is<MouseDown>()) {
      SetCapture(window_.get());
    } else if (event.is<MouseUp>() && (buttons & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON)) == 0) {
      ReleaseCapture();
    }
  }

  /// Windows runs a message loop of its own during a drag or a menu, so collect cannot return.
  void keep_animating() {
    if (modal_ && collecting_ && !failure_) {
      blocked();
    }
  }

  void change_dpi(int dpi, const RECT& suggested) {
    const auto [w, h] = size();
    const int scale = scale_for_dpi(scale_, dpi);
    client_.set_scale(scale);
    if (!window_.fullscreen()) {
      SetWindowPos(window_.get(), nullptr, suggested.left, suggested.top,
                   suggested.right - suggested.left, suggested.bottom - suggested.top,
                   SWP_NOZORDER | SWP_NOACTIVATE);
      if (!IsZoomed(window_.get())) {
        const int fitting = std::min(scale, largest_scale({w, h}, window_.room()));
        window_.resize({w * fitting, h * fitting});
      }
    }
    if (std::optional<Event> resize = client_.measure()) {
      post(std::move(*resize));
    }
  }

  int scale_;
  WaitTimer timer_;
  TopWindow window_;
  ClientArea client_;
  std::exception_ptr failure_;
  bool collecting_ = false;
  bool modal_ = false;
  bool minimised_ = false;
};

}  // namespace

void check_gdi() {
  const TopWindow trial;
}

std::unique_ptr<Presenter> open_gdi(const PresenterOptions& options) {
  become_dpi_aware();
  return std::make_unique<GdiPresenter>(options);
}

}  // namespace softblit::detail
