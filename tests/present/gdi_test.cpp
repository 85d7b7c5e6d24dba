// The gdi presenter's real window: its pixels are read back, and input comes through the system.
#include "win32_windows.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;

namespace {

struct Window {
  explicit Window(PresenterOptions options) {
    options.name = "gdi";
    presenter = open_presenter(options);
    handle = FindWindowW(L"softblit", nullptr);
    REQUIRE(handle != nullptr);
    SetForegroundWindow(handle);
    drain();
  }

  void drain() const {
    while (presenter->poll()) {
    }
  }

  /// Moves the system's pointer to a place in the client area, and then does `action`.
  void mouse(Point at, DWORD action = 0, int wheel = 0) const {
    POINT point = {at.x, at.y};
    ClientToScreen(handle, &point);
    SetCursorPos(point.x, point.y);
    mouse_event(MOUSEEVENTF_MOVE | action, 0, 0, wheel, 0);
  }

  std::unique_ptr<Presenter> presenter;
  HWND handle;
};

void press(BYTE key) {
  keybd_event(key, 0, 0, 0);
}

void release(BYTE key) {
  keybd_event(key, 0, KEYEVENTF_KEYUP, 0);
}

void type(std::wstring_view text) {
  for (const wchar_t unit : text) {
    for (const DWORD up : {0, KEYEVENTF_KEYUP}) {
      INPUT input{};
      input.type = INPUT_KEYBOARD;
      input.ki.wScan = unit;
      input.ki.dwFlags = KEYEVENTF_UNICODE | up;
      SendInput(1, &input, sizeof input);
    }
  }
}

// Wider than the narrowest window, and odd so that rows have padding.
constexpr Size frame_size = {157, 61};

}  // namespace

TEST_CASE("gdi: the window equals the frame in every format and scale, with random damage") {
  for (const int scale : {1, 2, 3}) {
    const Window window({.size = frame_size, .scale = scale});
    const Size client = {frame_size.w * scale, frame_size.h * scale};
    REQUIRE(client_size_of(window.handle) == client);
    for (const Format format : all_formats) {
      present_random_damage(
          *window.presenter, frame_size, format, scale == 1 ? 40 : 8, [&](const View& expected) {
            REQUIRE(difference(read_back(window.handle),
                               expected_screen(expected, client, {}, scale)) == "");
          });
    }
  }
}

TEST_CASE("gdi: a window is repainted from the last frame, which may be gone, and never erased") {
  const Window window({.size = frame_size});
  const Surface picture = Random(1).picture(frame_size, Format::rgb565);
  window.presenter->present(Surface(picture));
  const Surface expected = expected_screen(picture, frame_size);

  HDC dc = GetDC(window.handle);
  CHECK(SendMessageW(window.handle, WM_ERASEBKGND, reinterpret_cast<WPARAM>(dc), 0) != 0);
  CHECK(difference(read_back(window.handle), expected) == "");
  PatBlt(dc, 0, 0, frame_size.w, frame_size.h, WHITENESS);
  ReleaseDC(window.handle, dc);
  REQUIRE(difference(read_back(window.handle), expected) != "");

  InvalidateRect(window.handle, nullptr, TRUE);
  window.drain();
  CHECK(difference(read_back(window.handle), expected) == "");
}

TEST_CASE("gdi: with borrow_frames, a repaint reads the caller's own pixels") {
  const Window window({.size = frame_size, .borrow_frames = true});
  Surface frame(frame_size, Format::bgrx32);
  window.presenter->present(frame);
  Random(2).paint(frame);
  InvalidateRect(window.handle, nullptr, FALSE);
  window.drain();
  CHECK(difference(read_back(window.handle), frame) == "");
}

TEST_CASE("gdi: a fixed frame is centred at the largest whole scale, and the mouse follows") {
  const Window window({.size = frame_size});
  const Surface frame = Random(3).picture(frame_size, Format::bgrx32);
  window.presenter->present(frame);
  resize_client(window.handle, {500, 151});
  window.drain();
  CHECK(window.presenter->size() == frame_size);
  CHECK(difference(read_back(window.handle), expected_screen(frame, {500, 151}, {93, 14}, 2)) ==
        "");

  window.mouse({93 + 21, 14 + 40});
  CHECK(await(*window.presenter, MouseMove{{10, 20}}) == "");
  window.mouse({92, 13});
  CHECK(await(*window.presenter, MouseMove{{-1, -1}}) == "");
}

TEST_CASE("gdi: a frame that follows the window gets its size, over the scale") {
  const Window window({.size = frame_size, .scale = 2, .follow_window = true});
  CHECK(window.presenter->size() == frame_size);
  resize_client(window.handle, {401, 200});
  CHECK(await(*window.presenter, Resize{{201, 100}}) == "");

  const Surface frame = Random(4).picture(window.presenter->size(), Format::index8);
  window.presenter->present(frame);
  CHECK(difference(read_back(window.handle), expected_screen(frame, {401, 200}, {}, 2)) == "");
}

TEST_CASE("gdi: a window too large for the screen opens at a smaller scale") {
  const Window window({.size = {400, 300}, .scale = 50});
  const Size client = client_size_of(window.handle);
  CHECK(client.h % 300 == 0);
  CHECK(client.h <= GetSystemMetrics(SM_CYSCREEN));
  CHECK(client.h > GetSystemMetrics(SM_CYSCREEN) / 2);
}

TEST_CASE("gdi: at twice the DPI, frames keep their size and are shown twice as large") {
  for (const bool follow : {false, true}) {
    const Window window({.size = frame_size, .follow_window = follow});
    const Surface frame = Random(5).picture(frame_size, Format::bgrx32);
    window.presenter->present(frame);

    RECT suggested = {50, 50, 390, 220};
    SendMessageW(window.handle, WM_DPICHANGED, MAKEWPARAM(192, 192),
                 reinterpret_cast<LPARAM>(&suggested));
    window.drain();
    CHECK(window.presenter->size() == frame_size);
    CHECK(difference(read_back(window.handle), expected_screen(frame, {314, 122}, {}, 2)) == "");
  }
}

TEST_CASE("gdi: full screen has no border, and leaving it puts the window back") {
  const Window window({.size = frame_size, .follow_window = true});
  RECT before{};
  GetWindowRect(window.handle, &before);

  window.presenter->set_fullscreen(true);
  const Size screen = {GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
  CHECK(await(*window.presenter, Resize{screen}) == "");

  window.presenter->set_fullscreen(false);
  CHECK(await(*window.presenter, Resize{frame_size}) == "");
  RECT after{};
  GetWindowRect(window.handle, &after);
  CHECK(EqualRect(&before, &after));
}

TEST_CASE("gdi: the title is Unicode, and holds no control character") {
  const Window window({.title = "飞碟 🛸\n\xFF", .size = frame_size});
  std::wstring title(32, L'\0');
  title.resize(GetWindowTextW(window.handle, title.data(), 32));
  CHECK((title == L"飞碟 🛸\uFFFD\uFFFD"));
}

TEST_CASE("gdi: keys go down, repeat and come up, with their modifiers") {
  const Window window({.size = frame_size});
  Presenter& presenter = *window.presenter;
  press(VK_LEFT);
  CHECK(await(presenter, KeyDown{KeyCode::left}) == "");
  CHECK(presenter.held(KeyCode::left));
  press(VK_LEFT);
  CHECK(await(presenter, KeyDown{.key = KeyCode::left, .repeat = true}) == "");
  release(VK_LEFT);
  CHECK(await(presenter, KeyUp{KeyCode::left}) == "");
  CHECK_FALSE(presenter.held(KeyCode::left));

  press(VK_SHIFT);
  press('Q');
  release('Q');
  release(VK_SHIFT);
  CHECK(await(presenter, KeyDown{KeyCode::q, {.shift = true}}) == "");
  CHECK(await(presenter, TextInput{"Q"}) == "");

  // Alt alone, or F10, must not open a menu that takes the next key.
  for (const auto& [virtual_key, key] : {std::pair<BYTE, KeyCode>{VK_MENU, KeyCode::alt},
                                         {VK_F10, KeyCode::f10},
                                         {VK_OEM_COMMA, KeyCode::comma},
                                         {VK_SPACE, KeyCode::space},
                                         {'7', KeyCode::digit7}}) {
    press(virtual_key);
    release(virtual_key);
    CHECK(await(presenter, KeyUp{key}) == "");
  }
}

TEST_CASE("gdi: text arrives as UTF-8, from an input method too, without control characters") {
  const Window window({.size = frame_size});
  type(L"é\b🛸");
  CHECK(await_text(*window.presenter, 6) == "é🛸");
  PostMessageW(window.handle, WM_IME_CHAR, L'飞', 1);
  CHECK(await_text(*window.presenter, 3) == "飞");
}

TEST_CASE("gdi: buttons and the wheel are reported, and a drag may end outside the window") {
  const Window window({.size = frame_size, .scale = 2});
  Presenter& presenter = *window.presenter;
  window.mouse({20, 10}, MOUSEEVENTF_WHEEL, -WHEEL_DELTA / 2);
  CHECK(await(presenter, MouseWheel{.at = {10, 5}, .up = -0.5F}) == "");
  window.mouse({20, 10}, MOUSEEVENTF_RIGHTDOWN);
  CHECK(await(presenter, MouseDown{{10, 5}, MouseButton::right}) == "");
  window.mouse({-100, 10}, MOUSEEVENTF_RIGHTUP);
  CHECK(await(presenter, MouseUp{{-50, 5}, MouseButton::right}) == "");
  CHECK(GetCapture() == nullptr);
}

TEST_CASE("gdi: minimising, restoring and closing are reported, and the window stays") {
  const Window window({.size = frame_size, .follow_window = true});
  ShowWindow(window.handle, SW_MINIMIZE);
  CHECK(await(*window.presenter, Visibility{false}) == "");
  CHECK(window.presenter->size() == frame_size);
  ShowWindow(window.handle, SW_RESTORE);
  CHECK(await(*window.presenter, Visibility{true}) == "");
  SetFocus(window.handle);
  SetFocus(nullptr);
  CHECK(await(*window.presenter, Focus{false}) == "");
  PostMessageW(window.handle, WM_SYSCOMMAND, SC_CLOSE, 0);
  CHECK(await(*window.presenter, Close{}) == "");
  CHECK(IsWindow(window.handle));
}

TEST_CASE("gdi: a wait lasts until its timeout, or until there is input") {
  const Window window({.size = frame_size});
  REQUIRE(eventually([&] {
    window.drain();
    const Duration start = window.presenter->now();
    return !window.presenter->wait(20ms) && window.presenter->now() - start >= 20ms;
  }));
  PostMessageW(window.handle, WM_CLOSE, 0, 0);
  CHECK(window.presenter->wait(forever));
}

TEST_CASE("gdi: animation goes on while the user drags or resizes the window") {
  for (const WPARAM command : {SC_MOVE | HTCAPTION, SC_SIZE | WMSZ_RIGHT}) {
    const Window window({.size = frame_size});
    GameLoop loop(*window.presenter);
    int frames_in_drag = 0;
    loop.on_draw = [&] {
      // The drag's own message loop holds the mouse.
      if (GetCapture() == window.handle && ++frames_in_drag == 5) {
        PostMessageW(window.handle, WM_LBUTTONUP, 0, 0);
      }
      if ((frames_in_drag >= 5 && GetCapture() == nullptr) || window.presenter->now() > 30s) {
        loop.stop();
      }
    };
    PostMessageW(window.handle, WM_SYSCOMMAND, command, 0);
    loop.run();
    CHECK(frames_in_drag >= 5);
  }
}

TEST_CASE("gdi: an exception from a frame drawn during a drag comes out of the loop") {
  const Window window({.size = frame_size});
  GameLoop loop(*window.presenter);
  loop.on_draw = [&] {
    if (GetCapture() == window.handle) {
      PostMessageW(window.handle, WM_LBUTTONUP, 0, 0);
      throw Error("during the drag");
    }
    if (window.presenter->now() > 30s) {
      loop.stop();
    }
  };
  PostMessageW(window.handle, WM_SYSCOMMAND, SC_MOVE | HTCAPTION, 0);
  CHECK_THROWS_WITH(loop.run(), "during the drag");
}

TEST_CASE("gdi: closing releases the window, its class and every handle") {
  const auto use_a_window = [] {
    const Window window({.size = frame_size, .scale = 2});
    for (const Format format : all_formats) {
      window.presenter->present(Surface(frame_size, format));
      InvalidateRect(window.handle, nullptr, FALSE);
      window.presenter->wait(1ms);
      window.drain();
    }
    return window.handle;
  };
  // The system makes some objects once, for the first window.
  use_a_window();
  const int before = live_handles();
  {
    const GdiCanvas counted({1, 1});
    REQUIRE(live_handles() == before + 2);
  }
  CHECK_FALSE(IsWindow(use_a_window()));
  CHECK(live_handles() == before);
  WNDCLASSW window_class;
  CHECK_FALSE(GetClassInfoW(GetModuleHandleW(nullptr), L"softblit", &window_class));
}
