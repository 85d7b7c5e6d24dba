#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "input/characters.hpp"
#include "presenter/built_in.hpp"
#include "presenter/time.hpp"
#include "terminal/decoder.hpp"
#include "terminal/encoder.hpp"
#include "terminal/session.hpp"
#include "text_screen/text_presenter.hpp"

namespace softblit::detail {
namespace {

using namespace std::chrono_literals;

// How long the rest of an escape sequence may take to come.
constexpr Duration sequence_time = 50ms;

// A terminal reports no releases, so a key counts as held until it has not repeated for this long.
constexpr Duration hold_time = 120ms;

bool has_true_color() {
  const char* variable = std::getenv("COLORTERM");
  const std::string_view value = variable != nullptr ? variable : "";
  return value == "truecolor" || value == "24bit";
}

class TerminalPresenter final : public TextPresenter {
 public:
  explicit TerminalPresenter(const PresenterOptions& options)
      : TextPresenter(options, TerminalSession::size()), title_(plain_text(options.title)) {
    flush(screen());
  }

  std::string_view name() const override { return "terminal"; }

  void set_title(std::string_view title) override {
    title_ = plain_text(title);
    write_title();
  }

 private:
  void flush(const CellGrid& cells) override {
    claim();
    session_.write(encoder_.encode(cells));
  }

  void collect(Duration timeout) override {
    if (follow_terminal()) {
      return;
    }
    const std::optional<std::string> typed =
        session_.read(std::min(timeout, time_until(now(), next_deadline())));
    if (!typed) {
      post(Close{});
    } else if (!typed->empty()) {
      decoder_.feed(*typed);
      sequence_deadline_ = now() + sequence_time;
    } else if (now() >= sequence_deadline_) {
      decoder_.give_up();
    }
    release_keys();
  }

  /// Catches up with a change of size, or with having been suspended. True if there was one.
  bool follow_terminal() {
    claim();
    if (!std::exchange(disturbed_, false)) {
      return false;
    }
    resize(TerminalSession::size());
    flush(screen());
    return true;
  }

  void claim() {
    if (session_.claim()) {
      disturbed_ = true;
      encoder_.forget();
      write_title();
    }
  }

  void write_title() { session_.write("\033]2;" + title_ + "\033\\"); }

  void on_decoded(Event event) {
    if (auto* down = std::get_if<KeyDown>(&event)) {
      down->repeat = !releases_.insert_or_assign(down->key, now() + hold_time).second;
    }
    post_from_screen(std::move(event));
  }

  void release_keys() {
    std::erase_if(releases_, [this](const auto& release) {
      const bool due = release.second <= now();
      if (due) {
        post(KeyUp{release.first});
      }
      return due;
    });
  }

  Duration next_deadline() const {
    Duration deadline = decoder_.pending() ? sequence_deadline_ : forever;
    for (const auto& [key, time] : releases_) {
      deadline = std::min(deadline, time);
    }
    return deadline;
  }

  std::string title_;
  TerminalSession session_;
  ScreenEncoder encoder_{has_true_color()};
  InputDecoder decoder_{[this](Event event) { on_decoded(std::move(event)); }};
  bool disturbed_ = false;
  Duration sequence_deadline_{};
  std::map<KeyCode, Duration> releases_;
};

}  // namespace

void check_terminal() {
  TerminalSession::check();
}

std::unique_ptr<CellPresenter> open_terminal(const PresenterOptions& options) {
  check_terminal();
  return std::make_unique<TerminalPresenter>(options);
}

}  // namespace softblit::detail
