#include "app.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iomanip>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#endif

namespace example {
namespace {

using namespace softblit;

std::filesystem::path to_path(const std::string& utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::vector<std::string> utf8_arguments(int argc, [[maybe_unused]] char** argv) {
#ifdef _WIN32
  // argv has lost whatever the ANSI code page cannot hold.
  std::vector<std::string> arguments;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  for (int i = 1; i < argc; ++i) {
    const std::u8string utf8 = std::filesystem::path(wide[i]).u8string();
    arguments.emplace_back(utf8.begin(), utf8.end());
  }
  LocalFree(wide);
  return arguments;
#else
  return {argv + 1, argv + argc};
#endif
}

}  // namespace

int App::run(int argc, char** argv, About about, void (*program)(App&)) {
  const std::string name = about.name;
  std::vector<std::string> arguments = utf8_arguments(argc, argv);
  if (std::ranges::count(arguments, "--help") > 0) {
    std::cout << "usage: " << name << " [--presenter NAME] [--frames N] [--out FILE] "
              << about.usage << '\n';
    return 0;
  }
  try {
    App app(std::move(about), std::move(arguments));
    program(app);
    app.finish();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return 1;
  }
}

App::App(About about, std::vector<std::string> arguments)
    : about_(std::move(about)), arguments_(std::move(arguments)) {
  const char* from_environment = std::getenv("SOFTBLIT_PRESENTER");
  presenter_name_ = option("--presenter").value_or(from_environment ? from_environment : "");
  out_ = option("--out");
  frame_limit_ = number("--frames");
}

std::optional<int> App::number(const std::string& name) {
  const std::optional<std::string> text = option(name);
  if (!text) {
    return std::nullopt;
  }
  int value = 0;
  const char* const end = text->data() + text->size();
  if (std::from_chars(text->data(), end, value).ptr != end || value < 1) {
    throw Error(name + " " + *text + ": it must be a whole number, 1 or more");
  }
  return value;
}

std::optional<std::string> App::option(const std::string& name) {
  std::optional<std::string> value;
  for (auto at = arguments_.begin(); at != arguments_.end();) {
    if (at->starts_with(name + "=")) {
      value = at->substr(name.size() + 1);
      at = arguments_.erase(at);
    } else if (*at != name) {
      ++at;
    } else if (at + 1 == arguments_.end()) {
      throw Error(name + " needs a value");
    } else {
      value = at[1];
      at = arguments_.erase(at, at + 2);
    }
  }
  return value;
}

std::vector<std::filesystem::path> App::files() {
  std::vector<std::filesystem::path> paths;
  for (const std::string& argument : std::exchange(arguments_, {})) {
    if (argument.starts_with("--")) {
      throw Error("no option " + argument + ": see --help");
    }
    paths.push_back(to_path(argument));
  }
  return paths;
}

Presenter& App::open(PresenterOptions options) {
  return open_or_null(open_presenter, std::move(options));
}

CellPresenter& App::open_cells(PresenterOptions options) {
  return open_or_null(open_cell_presenter, std::move(options));
}

template <class Kind>
Kind& App::open_or_null(std::unique_ptr<Kind> (*opener)(const PresenterOptions&),
                        PresenterOptions options) {
  options.name = presenter_name_;
  std::unique_ptr<Kind> presenter;
  try {
    presenter = opener(options);
  } catch (const Error& error) {
    if (presenter_was_chosen()) {
      throw;
    }
    std::cout << error.what() << "\nUsing the null presenter.\n";
    presenter = std::make_unique<NullPresenter>(options.size);
    out_ = out_.value_or(about_.name + ".png");
  }
  return adopt(std::move(presenter));
}

void App::watch(std::unique_ptr<Presenter> presenter) {
  if (!arguments_.empty()) {
    throw Error("unexpected argument " + arguments_.front() + ": see --help");
  }
  presenter_ = std::move(presenter);
  if (out_) {
    recorder_.emplace(to_path(*out_));
  }

  presenter_->on_frame = [this](const View& frame) { count(frame); };
  if (auto* cells = dynamic_cast<CellPresenter*>(presenter_.get())) {
    cells->on_grid = [this](const CellGrid& grid) { count(grid); };
  }
  if (auto* null = dynamic_cast<NullPresenter*>(presenter_.get())) {
    // What its screen shows has any mistake in the damage, where the frame would hide it.
    null->on_frame = [this, null](const View& /*frame*/) { count(null->screen()); };
    frame_limit_ = frame_limit_.value_or(about_.frames);
    for (const auto& [time, event] : about_.script) {
      null->schedule(time, event);
    }
  }
  start_ = Clock::now();
}

template <class Frame>
void App::count(const Frame& frame) {
  if (recorder_) {
    const Clock::time_point before = Clock::now();
    recorder_->add(frame, presenter_->now());
    start_ += Clock::now() - before;
  }
  if (++frames_ == frame_limit_) {
    presenter_->post(Close{});
  }
}

void App::finish() {
  if (presenter_ == nullptr) {
    return;
  }
  const std::chrono::duration<double> elapsed = Clock::now() - start_;
  const std::string presenter_name(presenter_->name());
  // A terminal has to be given back before anything is printed on it.
  presenter_.reset();

  if (recorder_) {
    recorder_->finish();
    std::cout << "Wrote " << *out_ << '\n';
  }
  std::cout << frames_ << " frames on " << presenter_name << " with " << simd_target() << ": "
            << std::fixed << std::setprecision(1) << frames_ / elapsed.count()
            << " frames a second\n"
            << report_;
}

}  // namespace example
