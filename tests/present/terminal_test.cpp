// The terminal presenter in a real terminal: tmux runs the probe, types at it and reads its screen.
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "probe_scene.hpp"
#include "screens.hpp"
#include "shell.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

/// Draws the output of `capture-pane -e`, which holds only text, newlines and colours.
CellGrid parse_capture(std::string_view capture, Size size) {
  CellGrid grid(size);
  Cell pen;
  Point at;
  while (!capture.empty()) {
    if (capture[0] == '\033') {
      Color color;
      int layer = 0;
      // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): tmux writes small ones.
      if (std::sscanf(capture.data(), "\033[%d;2;%hhu;%hhu;%hhum", &layer, &color.r, &color.g,
                      &color.b) == 4) {
        (layer == 38 ? pen.foreground : pen.background) = color;
      }
      capture.remove_prefix(capture.find('m') + 1);
    } else if (capture[0] == '\n') {
      at = {0, at.y + 1};
      capture.remove_prefix(1);
    } else {
      const std::string_view text = capture.substr(0, capture.find_first_of("\033\n"));
      at.x += grid.write(at, text, pen.foreground, pen.background);
      capture.remove_prefix(text.size());
    }
  }
  return grid;
}

/// A tmux server of its own, with a shell in which the probe has been started.
class Terminal {
 public:
  explicit Terminal(const std::string& environment = "COLORTERM=truecolor") {
    std::string name = std::filesystem::temp_directory_path() / "softblit-XXXXXX";
    REQUIRE(mkdtemp(name.data()) != nullptr);
    folder_ = name;
    std::filesystem::create_symlink(PROBE, folder_ / "probe");
    tmux("new-session -d -x 40 -y 9 -c " + name + " env -u ENV -u SOFTBLIT_PRESENTER 'PS1=> ' sh");
    tty_ = ask("#{pane_tty}");
    run("ulimit -c 0; clear; echo before$?");
    REQUIRE(prints("before0"));
    modes_ = modes();
    run("sh -c 'echo $$ >pid; " + environment + " exec ./probe log'");
    REQUIRE(eventually([&] { return text() == probe_grid(size, 1).text(); }));
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  ~Terminal() {
    CHECK(std::system((tmux_command() + "kill-server").c_str()) == 0);
    std::filesystem::remove_all(folder_);
  }

  std::string tmux(const std::string& arguments) const {
    return output_of(tmux_command() + arguments);
  }

  std::string ask(const std::string& format) const {
    const std::string line = tmux("display-message -p '" + format + "'");
    return line.substr(0, line.size() - 1);
  }

  void run(const std::string& command) const {
    std::ofstream(folder_ / "typed") << command << '\n';
    tmux("load-buffer " + (folder_ / "typed").string() + " \\; paste-buffer");
  }

  CellGrid screen() const { return parse_capture(tmux("capture-pane -p -e -N"), size); }
  std::string text() const { return screen().text(); }

  bool shows(const CellGrid& expected) const {
    return eventually([&] { return look_alike(screen(), expected); });
  }

  bool prints(const std::string& words) const {
    return eventually(
        [&] { return tmux("capture-pane -p -J -S -").find(words) != std::string::npos; });
  }

  bool logs(const std::string& lines) const {
    return eventually([&] { return read("log").find(lines) != std::string::npos; });
  }

  void signal(int number) const { REQUIRE(kill(std::stoi(read("pid")), number) == 0); }

  /// The main screen and what was on it, the cursor, wrapping, the mouse, the title and the modes.
  bool is_given_back() const {
    return eventually([&] {
             return ask("#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}") ==
                        "0 1 1 0" &&
                    !ask("#{pane_title}").starts_with("probe") && modes() == modes_;
           }) &&
           prints("before0");
  }

  std::string modes() const { return output_of("stty -g <" + tty_); }

  Size size = {40, 9};

 private:
  std::string tmux_command() const {
    return "LC_ALL=C.UTF-8 tmux -u -f /dev/null -S " + (folder_ / "socket").string() + ' ';
  }

  std::string read(const std::string& file) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / file).rdbuf();
    return text.str();
  }

  std::filesystem::path folder_;
  std::string tty_;
  std::string modes_;
};

}  // namespace

TEST_CASE("terminal: the screen equals each grid, out to the last cell, and never scrolls") {
  const Terminal terminal;
  CHECK(terminal.ask("#{alternate_on} #{cursor_flag}") == "1 0");
  for (int steps = 1; steps <= 12; ++steps) {
    REQUIRE(terminal.shows(probe_grid(terminal.size, steps)));
    terminal.tmux("send-keys n");
  }
}

TEST_CASE("terminal: control characters in the title stay text") {
  CHECK(Terminal().ask("#{pane_title}") == "probe\uFFFD\uFFFD[31m 飞");
}

TEST_CASE("terminal: it uses 256 colours unless COLORTERM offers more") {
  const std::string capture = Terminal("COLORTERM=").tmux("capture-pane -p -e");
  CHECK(capture.find("38;5;196m") != std::string::npos);
  CHECK(capture.find("8;2;") == std::string::npos);
}

TEST_CASE("terminal: pixels are shown as half blocks, fitted again when the size changes") {
  Terminal terminal;
  const auto shows_frame = [&](Point origin, int scale) {
    const Surface expected =
        expected_screen(probe_frame(), {terminal.size.w, 2 * terminal.size.h}, origin, scale);
    return eventually([&] { return difference(pixels_of(terminal.screen()), expected).empty(); });
  };
  terminal.tmux("send-keys p");
  CHECK(shows_frame({6, 1}, 3));
  terminal.tmux("send-keys -l '\033[<0;14;3M'");
  CHECK(terminal.logs("MouseDown left (2, 1)"));

  terminal.size = {20, 12};
  terminal.tmux("resize-window -x 20 -y 12");
  CHECK(shows_frame({1, 7}, 2));
  terminal.tmux("send-keys p");
  CHECK(terminal.shows(probe_grid(terminal.size, 1)));
}

TEST_CASE("terminal: keys and text arrive, and a key that stops repeating comes up") {
  const Terminal terminal;
  terminal.tmux("send-keys -N 3 Left");
  CHECK(terminal.logs("KeyDown left\nKeyDown left (repeat)\nKeyDown left (repeat)\nKeyUp left\n"));
  terminal.tmux("send-keys C-s F5 PageUp 飞 Escape");
  for (const char* line : {"KeyDown control+s\n", "KeyDown f5\n", "KeyDown page_up\n",
                           "TextInput 飞\n", "KeyDown escape\n"}) {
    CHECK_MESSAGE(terminal.logs(line), std::string(line));
  }
}

TEST_CASE("terminal: it is given back on return, exit, Ctrl-C and abort, with the right status") {
  for (const auto& [key, status] : {std::pair{"q", 0}, {"x", 7}, {"C-c", 130}, {"a", 134}}) {
    const Terminal terminal;
    terminal.tmux(std::string("send-keys ") + key);
    REQUIRE(terminal.is_given_back());
    terminal.run("echo status$?.");
    CHECK(terminal.prints("status" + std::to_string(status) + "."));
  }
}

TEST_CASE("terminal: it is given back when a signal ends the program") {
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGSEGV}) {
    const Terminal terminal;
    terminal.signal(number);
    CHECK(terminal.is_given_back());
  }
}

TEST_CASE("terminal: it is given back in time for an uncaught exception to be read") {
  const Terminal terminal;
  terminal.tmux("send-keys t");
  CHECK(terminal.is_given_back());
  CHECK(terminal.prints("thrown by the probe"));
}

TEST_CASE("terminal: it is given back while suspended or in the background, then taken again") {
  const Terminal terminal;
  for (const bool by_way_of_background : {false, true}) {
    terminal.tmux("send-keys C-z");
    REQUIRE(terminal.is_given_back());
    if (by_way_of_background) {
      terminal.run("bg; jobs");
      REQUIRE(terminal.prints("Running"));
      REQUIRE(terminal.is_given_back());
    }
    terminal.run("fg");
    REQUIRE(terminal.shows(probe_grid(terminal.size, 1)));
  }
  terminal.tmux("send-keys n");
  CHECK(terminal.shows(probe_grid(terminal.size, 2)));
}

TEST_CASE("terminal: without one, the error says so") {
  const std::string message =
      output_of("ulimit -c 0; SOFTBLIT_PRESENTER=terminal '" PROBE "' /dev/null 2>&1 || true");
  CHECK(message.find("standard output is not a terminal. These can: null") != std::string::npos);
}
