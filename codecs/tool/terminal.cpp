#include "terminal.hpp"

#include <iostream>

#include "io/errors.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace softblit::tool {

constexpr int standard_error = 2;

#ifdef _WIN32

Utf8Terminal::Utf8Terminal() : old_code_page_(GetConsoleOutputCP()) {
  SetConsoleOutputCP(CP_UTF8);
}

Utf8Terminal::~Utf8Terminal() {
  SetConsoleOutputCP(old_code_page_);
}

static bool errors_go_to_a_terminal() {
  return _isatty(standard_error) != 0;
}

#else

Utf8Terminal::Utf8Terminal() = default;
Utf8Terminal::~Utf8Terminal() = default;

static bool errors_go_to_a_terminal() {
  return isatty(standard_error) != 0;
}

#endif

void print_error(std::string_view message) {
  std::cerr << "softblit: " + detail::printable(message) + '\n';
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

Progress::Progress(std::size_t total)
    : total_(total), visible_(total > 1 && errors_go_to_a_terminal()) {
  show();
}

Progress::~Progress() {
  if (visible_) {
    std::cerr << '\r' + std::string(line_.size(), ' ') + '\r';
  }
}

void Progress::step() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  if (std::chrono::steady_clock::now() - shown_at_ > std::chrono::milliseconds(100)) {
    show();
  }
}

void Progress::show() {
  if (visible_) {
    shown_at_ = std::chrono::steady_clock::now();
    line_ = "compared " + std::to_string(done_) + " of " + std::to_string(total_);
    std::cerr << '\r' + line_;
  }
}

}  // namespace softblit::tool
