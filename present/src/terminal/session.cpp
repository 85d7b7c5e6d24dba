#include "terminal/session.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <softblit/core/error.hpp>

#include "presenter/scope_exit.hpp"

namespace softblit::detail {
namespace {

using namespace std::chrono_literals;

// In order: the title is saved, the alternate screen, no cursor, no wrapping, all mouse events, in
// the SGR form, and focus events. Then the same undone, with the colours reset.
constexpr std::string_view enter_modes =
    "\033[22;2t\033[?1049h\033[?25l\033[?7l\033[?1003h\033[?1006h\033[?1004h";
constexpr std::string_view leave_modes =
    "\033[?1004l\033[?1006l\033[?1003l\033[0m\033[?7h\033[?25h\033[?1049l\033[23;2t";

constexpr std::array signals = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGABRT,
                                SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGCONT, SIGWINCH};

// Global, because a signal handler is given no context.
struct {
  pid_t owner = 0;
  termios cooked{};
  std::array<struct sigaction, NSIG> earlier{};
  /// A pipe by which a handler ends a wait.
  std::array<int, 2> wake{};
  std::atomic<bool> taken = false;
  std::atomic<bool> screen_lost = false;
} state;

void write_all(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd output = {STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      // The terminal has gone, which reading finds out and reports.
      return;
    }
  }
}

bool in_background() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

/// Safe in a signal handler. A forked child leaves the terminal alone.
void give_back() {
  if (getpid() == state.owner && state.taken.exchange(false) && !in_background()) {
    write_all(leave_modes);
    // Flushing keeps unread mouse reports from the shell.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &state.cooked);
  }
}

/// Does with a signal what the program would have done, had it no session.
void pass_on(int number, siginfo_t* info, void* context) {
  const struct sigaction& earlier = state.earlier[number];
  if (earlier.sa_handler == SIG_DFL) {
    if (number != SIGCONT && number != SIGWINCH) {
      struct sigaction ours {};
      sigaction(number, &earlier, &ours);
      raise(number);
      sigaction(number, &ours, nullptr);
    }
  } else if ((earlier.sa_flags & SA_SIGINFO) != 0) {
    earlier.sa_sigaction(number, info, context);
  } else if (earlier.sa_handler != SIG_IGN) {
    earlier.sa_handler(number);
  }
}

void on_signal(int number, siginfo_t* info, void* context) {
  const int earlier_errno = errno;
  if (number == SIGCONT || number == SIGWINCH) {
    state.screen_lost = true;
  } else {
    give_back();
  }
  pass_on(number, info, context);
  [[maybe_unused]] const ssize_t unless_full = ::write(state.wake[1], "", 1);
  errno = earlier_errno;
}

/// Holds signals back, so that none gives the terminal back in the middle of a frame.
auto block_signals() {
  sigset_t blocked;
  sigset_t earlier;
  sigemptyset(&blocked);
  for (const int number : signals) {
    sigaddset(&blocked, number);
  }
  pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
  return ScopeExit([earlier] { pthread_sigmask(SIG_SETMASK, &earlier, nullptr); });
}

void set_raw_mode() {
  termios raw = state.cooked;
  // ISIG stays, so that Ctrl-C and Ctrl-Z work.
  raw.c_lflag &= ~(ICANON | ECHO | IEXTEN);
  raw.c_iflag &= ~(IXON | ICRNL | INLCR | ISTRIP);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

}  // namespace

void TerminalSession::check() {
  if (isatty(STDOUT_FILENO) == 0) {
    throw Error("standard output is not a terminal");
  }
  if (isatty(STDIN_FILENO) == 0) {
    throw Error("standard input is not a terminal");
  }
  if (const char* type = std::getenv("TERM"); type != nullptr && std::string_view(type) == "dumb") {
    throw Error("TERM is dumb");
  }
  ExitHook::check_free();
}

Size TerminalSession::size() {
  winsize window{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
  // A serial line does not know its size.
  return window.ws_col > 0 && window.ws_row > 0 ? Size{window.ws_col, window.ws_row} : Size{80, 24};
}

TerminalSession::TerminalSession() : exit_hook_(give_back) {
  if (tcgetattr(STDIN_FILENO, &state.cooked) != 0 || pipe(state.wake.data()) != 0) {
    throw Error(std::generic_category().message(errno));
  }
  for (const int end : state.wake) {
    fcntl(end, F_SETFL, O_NONBLOCK);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  state.owner = getpid();

  struct sigaction ours {};
  ours.sa_sigaction = on_signal;
  ours.sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER | SA_ONSTACK;
  for (const int number : signals) {
    sigaction(number, nullptr, &state.earlier[number]);
    // What the program ignores, as nohup has it ignore SIGHUP, ends nothing.
    if (state.earlier[number].sa_handler != SIG_IGN) {
      sigaction(number, &ours, nullptr);
    }
  }
}

TerminalSession::~TerminalSession() {
  const auto unblock = block_signals();
  give_back();
  for (const int number : signals) {
    struct sigaction current {};
    sigaction(number, nullptr, &current);
    if (current.sa_sigaction == on_signal) {
      sigaction(number, &state.earlier[number], nullptr);
    }
  }
  for (int& end : state.wake) {
    close(std::exchange(end, -1));
  }
}

bool TerminalSession::claim() {
  if ((state.taken && !state.screen_lost) || in_background()) {
    return false;
  }
  const auto unblock = block_signals();
  state.screen_lost = false;
  // After SIGSTOP, which no handler sees, the shell has put its own modes back.
  set_raw_mode();
  if (!state.taken.exchange(true)) {
    write_all(enter_modes);
  }
  return true;
}

void TerminalSession::write(std::string_view bytes) const {
  if (!bytes.empty()) {
    const auto unblock = block_signals();
    write_all(state.taken ? bytes : "");
  }
}

std::optional<std::string> TerminalSession::read(Duration timeout) {
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(state.wake[0], &readable);
  if (state.taken && !hung_up_) {
    FD_SET(STDIN_FILENO, &readable);
  }
  // No signal tells a job that runs in the background that it is in the foreground again.
  timeout = std::min<Duration>(timeout, state.taken ? Duration(24h) : 250ms);
  const timespec limit = {static_cast<time_t>(timeout / 1s),
                          static_cast<long>((timeout % 1s).count())};
  if (pselect(state.wake[0] + 1, &readable, nullptr, nullptr, &limit, nullptr) <= 0) {
    return "";
  }

  std::array<char, 4096> buffer;
  if (FD_ISSET(state.wake[0], &readable)) {
    [[maybe_unused]] const ssize_t drained = ::read(state.wake[0], buffer.data(), buffer.size());
    return "";
  }
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  hung_up_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  if (hung_up_) {
    return std::nullopt;
  }
  return std::string(buffer.data(), std::max<ssize_t>(count, 0));
}

}  // namespace softblit::detail
