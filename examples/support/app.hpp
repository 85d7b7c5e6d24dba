// The command line and the closing report that every animated example shares.
//
//   void play(example::App& app) {
//     Presenter& presenter = app.open({.title = "Demo", .size = {640, 480}});
//     GameLoop loop(presenter);
//     loop.on_draw = [&] { presenter.present(frame); };
//     loop.run();
//   }
//
//   int main(int argc, char** argv) {
//     return example::App::run(argc, argv, {.name = "demo"}, play);
//   }
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <softblit/present.hpp>

#include "recorder.hpp"

namespace example {

/// Events, and when each comes.
using Script = std::vector<std::pair<softblit::Duration, softblit::Event>>;

struct About {
  std::string name = {};
  /// The example's own arguments, for --help.
  std::string usage = {};
  /// How many frames it runs under the null presenter, unless --frames says.
  int frames = 120;
  /// The input that it gets under the null presenter.
  Script script = {};
};

/// Takes --presenter NAME, --frames N and --out FILE, and leaves the rest to the example.
class App {
 public:
  /// All of an example's main(): runs `program`, saves the output and prints the report, or prints
  /// what went wrong. Returns the exit status.
  static int run(int argc, char** argv, About about, void (*program)(App&));

  /// Takes `name VALUE` or `name=VALUE` from the arguments.
  std::optional<std::string> option(const std::string& name);

  /// As `option`, for a whole number that is 1 or more.
  std::optional<int> number(const std::string& name);

  /// Takes the arguments that are left, as file names. Call `option` first.
  std::vector<std::filesystem::path> files();

  /// Opens the chosen presenter, or null if there is no display. It gets a Close event after the
  /// last frame. Throws Error if an argument was never taken.
  softblit::Presenter& open(softblit::PresenterOptions options);

  /// Likewise for character cells, with null if there is no terminal.
  softblit::CellPresenter& open_cells(softblit::PresenterOptions options);

  /// Likewise for a presenter that the example has made itself.
  template <class Kind>
  Kind& adopt(std::unique_ptr<Kind> presenter) {
    Kind& adopted = *presenter;
    watch(std::move(presenter));
    return adopted;
  }

  /// Adds whole lines to the closing report, which is printed once a terminal has been given back.
  void report(const std::string& lines) { report_ += lines; }

  /// Whether --presenter or SOFTBLIT_PRESENTER names one.
  bool presenter_was_chosen() const { return !presenter_name_.empty(); }

 private:
  using Clock = std::chrono::steady_clock;

  App(About about, std::vector<std::string> arguments);

  template <class Kind>
  Kind& open_or_null(std::unique_ptr<Kind> (*opener)(const softblit::PresenterOptions&),
                     softblit::PresenterOptions options);
  void watch(std::unique_ptr<softblit::Presenter> presenter);
  template <class Frame>
  void count(const Frame& frame);
  void finish();

  About about_;
  std::vector<std::string> arguments_;
  std::string presenter_name_;
  std::optional<int> frame_limit_;
  std::optional<std::string> out_;
  std::string report_;

  std::unique_ptr<softblit::Presenter> presenter_;
  std::optional<Recorder> recorder_;
  int frames_ = 0;
  /// Moved on by the time spent recording, which is no part of the frame rate.
  Clock::time_point start_;
};

}  // namespace example
