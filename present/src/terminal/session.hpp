#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <softblit/present/presenter.hpp>

#include "text_screen/exit_hook.hpp"

namespace softblit::detail {

/// The terminal on standard input and output, taken over: the alternate screen, no cursor, no echo.
/// It is given back on every way out of the program, and while the program is suspended.
class TerminalSession {
 public:
  /// Throws Error unless there is a terminal to take over.
  static void check();

  /// The columns and rows.
  static Size size();

  /// Call `check` first. The first `claim` takes the terminal.
  TerminalSession();
  TerminalSession(const TerminalSession&) = delete;
  TerminalSession& operator=(const TerminalSession&) = delete;
  ~TerminalSession();

  /// Takes the terminal if a signal had it given back, unless this is now a background job.
  /// True if what the screen shows has been lost since the last call.
  bool claim();

  /// Writes in one piece, if the terminal is ours.
  void write(std::string_view bytes) const;

  /// What has been typed, after waiting up to `timeout` for that or for a signal.
  /// Nothing at all, once, when the terminal has gone.
  std::optional<std::string> read(Duration timeout);

 private:
  ExitHook exit_hook_;
  bool hung_up_ = false;
};

}  // namespace softblit::detail
