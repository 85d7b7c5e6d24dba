// softblit inside an ordinary Win32 program, which keeps its own window procedure, message loop and
// timer. A native button shares the window, and neither flickers.
#include <windows.h>

#include <softblit/present.hpp>

#include "art/sprites_art.hpp"
#include "support/app.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

constexpr Size first_size = {480, 300};

/// Balls that circle the last click. It knows nothing of Windows.
class Orbit {
 public:
  void handle(const Event& event) {
    if (const auto* click = event.as<MouseDown>()) {
      centre_ = click->at;
    }
  }

  void reverse() { turn_ = -turn_; }

  void show_next_frame(Presenter& presenter) {
    if (sky_.size() != presenter.size()) {
      frame_ = sky_ = art::night_sky(presenter.size(), Format::bgrx32);
    }
    blit(frame_, {0, 0}, sky_);
    angle_ += turn_;
    for (int i = 0; i < 12; ++i) {
      const double angle = angle_ + i * 0.5236;
      const Point at = {centre_.x - 16 + static_cast<int>(std::lround(110 * std::cos(angle))),
                        centre_.y - 16 + static_cast<int>(std::lround(70 * std::sin(angle)))};
      blit(frame_, at, ball_, {.tint = art::rgb(1, 0.3 + i / 16.0, 1 - i / 12.0)});
    }
    presenter.present(frame_);
  }

 private:
  Sprite ball_{art::ball(32)};
  Surface sky_;
  Surface frame_;
  Point centre_ = {240, 150};
  double angle_ = 0;
  double turn_ = 0.03;
};

/// The host program's state.
struct Host {
  win32::EmbeddedPresenter& presenter;
  Orbit orbit = {};
};

LRESULT CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
  auto* host = static_cast<Host*>(GetPropW(window, L"host"));
  if (host == nullptr) {
    return DefWindowProcW(window, message, wparam, lparam);
  }
  if (const std::optional<Event> event = host->presenter.translate(message, wparam, lparam)) {
    host->orbit.handle(*event);
  }
  switch (message) {
    case WM_TIMER:
      host->orbit.show_next_frame(host->presenter);
      // The only event that is ever queued here is the Close that --frames posts.
      if (host->presenter.poll()) {
        KillTimer(window, wparam);
        PostQuitMessage(0);
      }
      return 0;
    case WM_ERASEBKGND:
      // Erasing is what flickers, and paint covers every pixel anyway.
      return 1;
    case WM_PAINT: {
      PAINTSTRUCT painting;
      host->presenter.paint(BeginPaint(window, &painting));
      EndPaint(window, &painting);
      return 0;
    }
    case WM_COMMAND:
      host->orbit.reverse();
      return 0;
    case WM_CLOSE:
      PostQuitMessage(0);
      return 0;
    default:
      return DefWindowProcW(window, message, wparam, lparam);
  }
}

/// Null if there is no display.
HWND make_host_window() {
  WNDCLASSW window_class{};
  window_class.lpfnWndProc = window_procedure;
  window_class.hCursor = LoadCursor(nullptr, IDC_ARROW);
  window_class.lpszClassName = L"host";
  RegisterClassW(&window_class);

  // WS_CLIPCHILDREN keeps the frames off the button.
  constexpr DWORD style = WS_OVERLAPPEDWINDOW | WS_CLIPCHILDREN;
  RECT outer = {0, 0, first_size.w, first_size.h};
  AdjustWindowRect(&outer, style, FALSE);
  HWND window = CreateWindowW(L"host", L"softblit in a Win32 window", style, CW_USEDEFAULT,
                              CW_USEDEFAULT, outer.right - outer.left, outer.bottom - outer.top,
                              nullptr, nullptr, nullptr, nullptr);
  CreateWindowW(L"BUTTON", L"Reverse", WS_CHILD | WS_VISIBLE, 12, 12, 96, 28, window, nullptr,
                nullptr, nullptr);
  return window;
}

void play_in_host(example::App& app, HWND window) {
  Host host = {app.adopt(std::make_unique<win32::EmbeddedPresenter>(window))};
  SetPropW(window, L"host", &host);
  SetTimer(window, 1, 15, nullptr);
  ShowWindow(window, SW_SHOW);
  for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) {
    TranslateMessage(&message);
    DispatchMessageW(&message);
  }
  RemovePropW(window, L"host");
  DestroyWindow(window);
}

/// The same scene needs no host, which is how it is tested.
void play_alone(example::App& app) {
  Presenter& presenter = app.open({.size = first_size});
  Orbit orbit;
  GameLoop loop(presenter);
  loop.on_event = [&](const Event& event) { orbit.handle(event); };
  loop.on_draw = [&] { orbit.show_next_frame(presenter); };
  loop.run();
}

void play(example::App& app) {
  if (HWND window = app.presenter_was_chosen() ? nullptr : make_host_window()) {
    play_in_host(app, window);
  } else {
    play_alone(app);
  }
}

}  // namespace

int main(int argc, char** argv) {
  return example::App::run(argc, argv,
                           {.name = "win32_embed", .script = {{1s, MouseDown{{300, 130}}}}}, play);
}
