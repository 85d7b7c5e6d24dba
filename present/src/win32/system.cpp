#include "win32/system.hpp"

#include <system_error>

namespace softblit::detail {

void throw_last_error(const std::string& what) {
  const auto code = static_cast<int>(GetLastError());
  throw Error(code == 0 ? what : what + ": " + std::system_category().message(code));
}

std::wstring to_utf16(std::string_view utf8) {
  const auto length = static_cast<int>(utf8.size());
  std::wstring utf16(utf8.size(), L'\0');
  utf16.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), length, utf16.data(), length));
  return utf16;
}

std::string to_utf8(std::wstring_view utf16) {
  const auto length = static_cast<int>(utf16.size());
  std::string utf8(3 * utf16.size(), '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), length, utf8.data(), 3 * length,
                                  nullptr, nullptr));
  return utf8;
}

WaitTimer::WaitTimer() {
  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which Windows before 10 1803 refuses.
  constexpr DWORD high_resolution = 2;
  timer_.reset(CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS));
  if (timer_ == nullptr) {
    timer_.reset(CreateWaitableTimerExW(nullptr, nullptr, 0, TIMER_ALL_ACCESS));
  }
  if (timer_ == nullptr) {
    throw_last_error("no timer could be made");
  }
}

HANDLE WaitTimer::start(Duration timeout) {
  // In units of 100 ns, and negative for "from now".
  LARGE_INTEGER due{};
  due.QuadPart = -(timeout.count() / 100 + 1);
  SetWaitableTimer(timer_.get(), &due, 0, nullptr, nullptr, FALSE);
  return timer_.get();
}

}  // namespace softblit::detail
