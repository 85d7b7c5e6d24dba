#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>

namespace softblit::tool {

/// While it lives, a Windows console shows our output as the UTF-8 that it is.
class Utf8Terminal {
 public:
  Utf8Terminal();
  Utf8Terminal(const Utf8Terminal&) = delete;
  Utf8Terminal& operator=(const Utf8Terminal&) = delete;
  ~Utf8Terminal();  // NOLINT(performance-trivially-destructible): not on Windows.

 private:
  [[maybe_unused]] unsigned old_code_page_ = 0;
};

/// One line on standard error.
void print_error(std::string_view message);

/// "1 frame", "2 frames"
std::string counted(std::size_t count, std::string_view noun);

/// A count on standard error, if that is a terminal. It is wiped at the end.
class Progress {
 public:
  explicit Progress(std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// From any thread.
  void step();

 private:
  void show();

  std::size_t total_;
  bool visible_;
  std::mutex mutex_;
  std::size_t done_ = 0;
  std::string line_;
  std::chrono::steady_clock::time_point shown_at_;
};

}  // namespace softblit::tool
