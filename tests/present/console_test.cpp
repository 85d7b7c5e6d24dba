// The console presenter on a real console, which is read back and typed at through its devices.
#include <filesystem>

#include "probe_scene.hpp"
#include "win32_windows.hpp"

using namespace softblit;
using namespace softblit::test;
using doctest::Contains;

namespace {

/// The console's input, or whichever screen buffer is active as it is opened.
class Device {
 public:
  explicit Device(const wchar_t* name)
      : handle_(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                            nullptr, OPEN_EXISTING, 0, nullptr)) {}
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() { CloseHandle(handle_); }

  operator HANDLE() const { return handle_; }

 private:
  HANDLE handle_;
};

Color console_color(int bits) {
  const auto channel = [&](int bit) {
    return static_cast<std::uint8_t>((bits & bit) == 0 ? 0 : (bits & 8) != 0 ? 255 : 128);
  };
  return {channel(FOREGROUND_RED), channel(FOREGROUND_GREEN), channel(FOREGROUND_BLUE)};
}

CellGrid read_back(HANDLE buffer = Device(L"CONOUT$")) {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  GetConsoleScreenBufferInfo(buffer, &info);
  const Size size = {info.dwSize.X, info.dwSize.Y};
  std::vector<CHAR_INFO> cells(static_cast<std::size_t>(size.w) * size.h);
  SMALL_RECT all = {0, 0, SHRT_MAX, SHRT_MAX};
  ReadConsoleOutputW(buffer, cells.data(), info.dwSize, {0, 0}, &all);

  CellGrid grid(size);
  for (int i = 0; i < size.w * size.h; ++i) {
    const WORD attributes = cells[i].Attributes;
    if ((attributes & COMMON_LVB_TRAILING_BYTE) == 0) {
      grid.set_cell({i % size.w, i / size.w}, {cells[i].Char.UnicodeChar, console_color(attributes),
                                               console_color(attributes >> 4)});
    }
  }
  return grid;
}

bool cursor_is_visible() {
  CONSOLE_CURSOR_INFO cursor{};
  GetConsoleCursorInfo(Device(L"CONOUT$"), &cursor);
  return cursor.bVisible != FALSE;
}

DWORD input_mode() {
  DWORD mode = 0;
  GetConsoleMode(Device(L"CONIN$"), &mode);
  return mode;
}

void send(INPUT_RECORD record) {
  DWORD written = 0;
  REQUIRE(WriteConsoleInputW(Device(L"CONIN$"), &record, 1, &written));
}

void send_key(bool down, WORD key, wchar_t character = 0, DWORD modifiers = 0) {
  send({KEY_EVENT, {.KeyEvent = {down ? TRUE : FALSE, 1, key, 0, {character}, modifiers}}});
}

void send_mouse(COORD at, DWORD buttons, DWORD flags = 0) {
  send({MOUSE_EVENT, {.MouseEvent = {at, buttons, 0, flags}}});
}

/// A new console for this process, with a word on its screen. The process lives through Ctrl-C.
class Console {
 public:
  Console() {
    FreeConsole();
    REQUIRE(AllocConsole());
    SetConsoleCtrlHandler(ignore, TRUE);
    DWORD written = 0;
    WriteConsoleW(Device(L"CONOUT$"), L"before", 6, &written, nullptr);
    mode_ = input_mode();
  }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  ~Console() {
    SetConsoleCtrlHandler(ignore, FALSE);
    FreeConsole();
  }

  bool is_given_back() const {
    return eventually([&] {
      return input_mode() == mode_ && cursor_is_visible() &&
             read_back().text().starts_with("before");
    });
  }

 private:
  static BOOL WINAPI ignore(DWORD /*kind*/) { return TRUE; }

  ScopedVariable no_choice_{"SOFTBLIT_PRESENTER", nullptr};
  DWORD mode_;
};

/// Starts the probe on this console, and returns its process once it has drawn.
HANDLE start_probe() {
  std::wstring program(32768, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), 32768));
  const auto probe = std::filesystem::path(program).replace_filename("probe.exe");
  std::wstring command = L"probe NUL";
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION process{};
  REQUIRE(CreateProcessW(probe.c_str(), command.data(), nullptr, nullptr, FALSE, 0, nullptr,
                         nullptr, &startup, &process));
  CloseHandle(process.hThread);
  REQUIRE(eventually([] {
    const CellGrid screen = read_back();
    return look_alike(screen, probe_grid(screen.size(), 1));
  }));
  return process.hProcess;
}

}  // namespace

TEST_CASE("console: each grid is written out of sight, then shown whole, with no cursor") {
  const Console console;
  {
    const auto presenter = open_cell_presenter();
    const Size size = presenter->grid_size();
    presenter->present(probe_grid(size, 0));
    for (int steps = 1; steps <= 8; ++steps) {
      const Device was_showing(L"CONOUT$");
      presenter->present(probe_grid(size, steps));
      REQUIRE(look_alike(read_back(), probe_grid(size, steps)));
      REQUIRE(look_alike(read_back(was_showing), probe_grid(size, steps - 1)));
      REQUIRE_FALSE(cursor_is_visible());
    }
    CHECK_THROWS_WITH(open_cell_presenter(), Contains("already open"));
  }
  CHECK(console.is_given_back());
}

TEST_CASE("console: pixels are shown as half blocks, and only damage changes them") {
  const Console console;
  const auto presenter = open_presenter({.name = "console", .follow_window = true});
  Surface frame(presenter->size(), Format::bgrx32);
  Surface expected = frame;
  presenter->present(frame);
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    const Rect damage = {random.between(0, frame.width()), random.between(0, frame.height()), 9, 5};
    const Color color = console_color(random.between(9, 15));
    fill(frame, frame.bounds(), color);
    fill(expected, damage, color);
    presenter->present(frame, damage);
    REQUIRE(difference(pixels_of(read_back()), expected) == "");
  }
}

TEST_CASE("console: a character that it cannot hold becomes U+FFFD, and shifts nothing") {
  const Console console;
  const auto presenter = open_cell_presenter();
  presenter->present(CellGrid::from_text("🛸x"));
  CHECK(read_back().text().starts_with("\uFFFD x "));
}

TEST_CASE("console: a new size of its window is reported, and filled") {
  const Console console;
  const auto presenter = open_cell_presenter({.follow_window = true});
  const SMALL_RECT smaller = {0, 0, 29, 9};
  REQUIRE(SetConsoleWindowInfo(Device(L"CONOUT$"), TRUE, &smaller));
  CHECK(await(*presenter, Resize{{30, 20}}) == "");
  for (int steps = 1; steps <= 2; ++steps) {
    presenter->present(probe_grid({30, 10}, steps));
    CHECK(look_alike(read_back(), probe_grid({30, 10}, steps)));
  }
}

TEST_CASE("console: keys, text and the mouse arrive") {
  const Console console;
  const auto presenter = open_cell_presenter();
  send_key(true, VK_LEFT, 0, LEFT_CTRL_PRESSED);
  send_key(true, VK_LEFT);
  CHECK(await(*presenter, KeyDown{KeyCode::left, {.control = true}}) == "");
  CHECK(await(*presenter, KeyDown{.key = KeyCode::left, .repeat = true}) == "");
  send_key(false, VK_LEFT);
  CHECK(await(*presenter, KeyUp{KeyCode::left}) == "");

  for (const wchar_t unit : std::wstring_view(L"飞\b🛸")) {
    send_key(true, 0, unit);
  }
  CHECK(await_text(*presenter, 7) == "飞🛸");

  send_mouse({3, 4}, RIGHTMOST_BUTTON_PRESSED);
  send_mouse({5, 4}, RIGHTMOST_BUTTON_PRESSED, MOUSE_MOVED);
  send_mouse({5, 4}, 0);
  send_mouse({5, 4}, MAKELONG(0, -WHEEL_DELTA), MOUSE_WHEELED);
  CHECK(await(*presenter, MouseDown{{3, 4}, MouseButton::right}) == "");
  CHECK(await(*presenter, MouseMove{{5, 4}}) == "");
  CHECK(await(*presenter, MouseUp{{5, 4}, MouseButton::right}) == "");
  CHECK(await(*presenter, MouseWheel{.at = {5, 4}, .up = -1}) == "");
}

TEST_CASE("console: it is given back on return, exit, an uncaught exception, abort and Ctrl-C") {
  for (const wchar_t key : std::wstring_view(L"qxta\3")) {
    // A new one each time: Wine's console window can crash if it goes from a small screen buffer to
    // a large one and back before it has repainted.
    const Console console;
    CAPTURE(static_cast<int>(key));
    HANDLE probe = start_probe();
    if (key == L'\3') {
      GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    } else {
      send_key(true, 0, key);
    }
    CHECK(WaitForSingleObject(probe, 30'000) == WAIT_OBJECT_0);
    CloseHandle(probe);
    REQUIRE(console.is_given_back());
  }
}

TEST_CASE("console: a program that lives through Ctrl-C takes it again") {
  const Console console;
  const auto presenter = open_cell_presenter();
  const CellGrid grid = probe_grid(presenter->grid_size(), 1);
  presenter->present(grid);
  GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  REQUIRE(console.is_given_back());
  CHECK(eventually([&] {
    presenter->poll();
    return look_alike(read_back(), grid);
  }));
}

TEST_CASE("console: without one, the error says so") {
  FreeConsole();
  CHECK_THROWS_WITH_AS(open_presenter({.name = "console"}), Contains("not a console"), Error);
}
