// What a frame costs on each presenter that can open, and how evenly and cheaply the loops wait.
#include <benchmark/benchmark.h>

#include <array>
#include <iostream>
#include <sstream>

#include <softblit/present.hpp>

#include "contest/optimised.hpp"
#ifdef _WIN32
#include "bare_gdi.hpp"
#endif

using namespace softblit;
using namespace std::chrono_literals;

namespace {

/// Two frames that differ in every pixel, so that a text screen has something to send.
using Frames = std::array<Surface, 2>;

/// Makes what is timed, given the open presenter.
using Prepare = std::function<std::function<void()>(Presenter&, const Frames&)>;

Frames make_frames(Size size, Format format) {
  Frames frames = {Surface(size, format), Surface(size, format)};
  for (int which = 0; which < 2; ++which) {
    for (int y = 0; y < size.h; ++y) {
      int x = 0;
      for (std::byte& byte : frames[which].row(y)) {
        byte = static_cast<std::byte>(x++ / 8 + y + 128 * which);
      }
    }
  }
  return frames;
}

void drain(Presenter& presenter) {
  while (presenter.poll()) {
  }
}

template <class... Parts>
std::string join(const Parts&... parts) {
  std::ostringstream name;
  ((name << '/' << parts), ...);
  return name.str().substr(1);
}

/// Polling is left out: it would add the same to every row, and flatter each ratio.
void add_cost(const std::string& what, const PresenterOptions& options, Format format,
              const Prepare& prepare) {
  const auto run = [=](benchmark::State& state) {
    const Frames frames = make_frames(options.size, format);
    const auto presenter = open_presenter(options);
    presenter->present(frames[0]);
    drain(*presenter);
    const std::function<void()> show = prepare(*presenter, frames);
    for ([[maybe_unused]] auto iteration : state) {
      show();
    }
  };
  benchmark::RegisterBenchmark(join(options.name, options.size, format, what).c_str(), run)
      ->UseRealTime()
      ->Unit(benchmark::kMicrosecond);
}

/// A window costs the same whatever the pixels are, and a program has one frame, not two.
Prepare present_area(Rect damage) {
  return [damage](Presenter& presenter, const Frames& frames) {
    const bool text = presenter.name() == "terminal" || presenter.name() == "console";
    return [&presenter, &frames, damage, text, turn = 0U]() mutable {
      presenter.present(frames[text ? ++turn % 2 : 0], damage);
    };
  };
}

void add_costs(PresenterOptions options, Format format) {
  const Rect whole = {0, 0, options.size.w, options.size.h};
  add_cost("whole", options, format, present_area(whole));
  add_cost("256x256", options, format, present_area({200, 200, 256, 256}));
  add_cost("32x32", options, format, present_area({200, 200, 32, 32}));
  options.borrow_frames = true;
  add_cost("whole_borrowed", options, format, present_area(whole));
#ifdef _WIN32
  if (options.name == "gdi") {
    using bench::GdiCall;
    for (const auto& [name, call] : {std::pair{"bare_BitBlt", GdiCall::bit_blt},
                                     {"bare_SetDIBitsToDevice", GdiCall::set_dibits_to_device}}) {
      add_cost(name, options, format, [call = call](Presenter&, const Frames& frames) {
        return bench::bare_gdi(call, frames[0]);
      });
    }
  }
#endif
}

double microseconds(Duration time) {
  return std::chrono::duration<double, std::micro>(time).count();
}

/// 256 frames at 60 Hz, each with a little damage.
void pace(benchmark::State& state, Presenter& presenter) {
  const Surface frame(presenter.size(), Format::bgrx32);
  GameLoop loop(presenter);
  int frames = 0;
  loop.on_draw = [&] {
    presenter.present(frame, Rect{0, 0, 32, 32});
    // The first few, while the window appears, pass out of the statistics.
    if (++frames == 256 + 10) {
      loop.stop();
    }
  };
  for ([[maybe_unused]] auto iteration : state) {
    loop.run();
  }
  const LoopStats stats = loop.stats();
  state.counters["mean_us"] = microseconds(stats.mean_interval);
  state.counters["worst_us"] = microseconds(stats.worst_interval);
  state.counters["jitter_us"] = microseconds(stats.jitter);
}

/// Three seconds with nothing to do. The CPU column is the answer.
void idle(benchmark::State& state, Presenter& presenter) {
  presenter.present(Surface(presenter.size(), Format::bgrx32));
  drain(presenter);
  OnDemandLoop loop(presenter);
  loop.after(3s, [&] { loop.stop(); });
  for ([[maybe_unused]] auto iteration : state) {
    loop.run();
  }
}

void add_loop(const std::string& name, const char* what,
              void (*measure)(benchmark::State&, Presenter&)) {
  const auto run = [=](benchmark::State& state) {
    measure(state, *open_presenter({.name = name}));
  };
  benchmark::RegisterBenchmark(join(name, what).c_str(), run)
      ->Iterations(1)
      ->MeasureProcessCPUTime()
      ->Unit(benchmark::kMillisecond);
}

}  // namespace

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 2;
  }
  bench::require_optimised_build();
  for (const std::string_view available : available_presenters()) {
    const std::string name(available);
    const bool window = name == "gdi" || name == "sdl";
    add_costs({.name = name, .size = {640, 480}}, Format::bgrx32);
    if (window) {
      add_costs({.name = name, .size = {640, 480}}, Format::rgb565);
      add_costs({.name = name, .size = {640, 480}}, Format::index8);
      add_costs({.name = name, .size = {1920, 1080}}, Format::bgrx32);
    }
    if (name != "null") {
      add_loop(name, "pacing", pace);
      add_loop(name, "idle", idle);
    }
  }
  benchmark::RunSpecifiedBenchmarks();
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
