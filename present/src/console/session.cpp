#include "console/session.hpp"

#include <array>
#include <csignal>
#include <mutex>
#include <utility>

#include "console/screen_buffer.hpp"
#include "input/characters.hpp"

namespace softblit::detail {
namespace {

// Ctrl-C stays a signal. ENABLE_EXTENDED_FLAGS by itself turns off quick edit, which would keep the
// mouse for selecting text.
constexpr DWORD event_mode =
    ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS;

// Nothing tells a handler whether a later one will end the program. One that is still running this
// long afterwards has chosen to go on.
constexpr ULONGLONG milliseconds_to_end = 1000;

// Global, because a control handler is given no context. It runs on a thread of its own.
struct {
  std::mutex mutex;
  HANDLE input = nullptr;
  HANDLE screen = nullptr;
  DWORD input_mode = 0;
  std::array<wchar_t, 1024> title{};
  bool taken = false;
  ULONGLONG not_before = 0;
  void (*earlier_on_abort)(int) = SIG_DFL;
} state;

/// The console's own input or screen, wherever the standard handles have been sent.
KernelHandle open_device(const wchar_t* name) {
  HANDLE handle =
      CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                  OPEN_EXISTING, 0, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    throw Error("the program has no console");
  }
  return KernelHandle(handle);
}

void give_back() {
  const std::scoped_lock lock(state.mutex);
  state.not_before = GetTickCount64() + milliseconds_to_end;
  if (std::exchange(state.taken, false)) {
    SetConsoleActiveScreenBuffer(state.screen);
    SetConsoleMode(state.input, state.input_mode);
    SetConsoleTitleW(state.title.data());
    FlushConsoleInputBuffer(state.input);
  }
}

BOOL WINAPI on_control(DWORD /*kind*/) {
  give_back();
  return FALSE;
}

/// When it returns, abort ends the program.
void on_abort(int number) {
  give_back();
  if (state.earlier_on_abort != SIG_DFL && state.earlier_on_abort != SIG_IGN) {
    state.earlier_on_abort(number);
  }
}

}  // namespace

Size ConsoleSession::check() {
  ExitHook::check_free();
  if (DWORD mode = 0; !GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode)) {
    throw Error("standard output is not a console");
  }
  return window_size(open_device(L"CONOUT$").get());
}

ConsoleSession::ConsoleSession()
    : exit_hook_(give_back), input_(open_device(L"CONIN$")), screen_(open_device(L"CONOUT$")) {
  const std::scoped_lock lock(state.mutex);
  state.input = input_.get();
  state.screen = screen_.get();
  state.not_before = 0;
  GetConsoleMode(state.input, &state.input_mode);
  GetConsoleTitleW(state.title.data(), static_cast<DWORD>(state.title.size()));
  SetConsoleCtrlHandler(on_control, TRUE);
  state.earlier_on_abort = std::signal(SIGABRT, on_abort);
}

ConsoleSession::~ConsoleSession() {
  give_back();
  SetConsoleCtrlHandler(on_control, FALSE);
  // A handler that the program has set since then stays.
  if (const auto current = std::signal(SIGABRT, state.earlier_on_abort); current != on_abort) {
    std::signal(SIGABRT, current);
  }
}

bool ConsoleSession::taken() const {
  const std::scoped_lock lock(state.mutex);
  return state.taken;
}

void ConsoleSession::activate(HANDLE buffer) {
  const std::scoped_lock lock(state.mutex);
  if (GetTickCount64() < state.not_before) {
    return;
  }
  if (!std::exchange(state.taken, true)) {
    SetConsoleMode(state.input, event_mode);
    SetConsoleTitleW(title_.c_str());
  }
  SetConsoleActiveScreenBuffer(buffer);
}

void ConsoleSession::set_title(std::string_view title) {
  const std::scoped_lock lock(state.mutex);
  title_ = to_utf16(plain_text(title));
  if (state.taken) {
    SetConsoleTitleW(title_.c_str());
  }
}

}  // namespace softblit::detail
