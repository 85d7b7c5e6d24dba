#pragma once

#include <string_view>

#include "text_screen/exit_hook.hpp"
#include "win32/system.hpp"

namespace softblit::detail {

/// The process's console, taken over: another screen buffer, and input as events.
/// It is given back on every way out of the program.
class ConsoleSession {
 public:
  /// The columns and rows. Throws Error unless there is a console to take over.
  static Size check();

  /// Call `check` first. The first `activate` takes the console.
  ConsoleSession();
  ConsoleSession(const ConsoleSession&) = delete;
  ConsoleSession& operator=(const ConsoleSession&) = delete;
  ~ConsoleSession();

  HANDLE input() const { return input_.get(); }

  /// False at first, and after Ctrl-C in a program that lives through it.
  bool taken() const;

  /// Shows `buffer`, unless the program may be about to end.
  void activate(HANDLE buffer);

  void set_title(std::string_view title);

 private:
  ExitHook exit_hook_;
  KernelHandle input_;
  KernelHandle screen_;
  std::wstring title_;
};

}  // namespace softblit::detail
