// Both loops, on the null presenter's simulated clock.
#include <utility>

#include "screens.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

int in_milliseconds(Duration time) {
  return static_cast<int>(std::chrono::round<std::chrono::milliseconds>(time).count());
}

/// A game that notes when each frame is drawn, and how many updates led up to it.
struct Game {
  explicit Game(const GameLoopOptions& options) : loop(presenter, options) {
    loop.on_update = [this](double seconds) {
      ++pending;
      game_time += seconds;
    };
    loop.on_draw = [this] {
      times.push_back(in_milliseconds(presenter.now()));
      updates.push_back(std::exchange(pending, 0));
      fractions.push_back(loop.step_fraction());
      presenter.advance(work(times.size() - 1));
    };
  }

  void run_until(Duration end) {
    presenter.schedule(end, Close{});
    loop.run();
  }

  NullPresenter presenter;
  GameLoop loop;
  std::function<Duration(std::size_t frame)> work = [](std::size_t) { return 0ms; };
  int pending = 0;
  double game_time = 0;
  std::vector<int> times;
  std::vector<int> updates;
  std::vector<double> fractions;
};

constexpr GameLoopOptions ten_a_second = {.updates_per_second = 10, .frames_per_second = 10};

/// An on-demand program that notes when it draws.
struct Tool {
  Tool() {
    loop.on_draw = [this] { draws.push_back(in_milliseconds(presenter.now())); };
  }

  NullPresenter presenter;
  OnDemandLoop loop{presenter};
  std::vector<int> draws;
};

}  // namespace

TEST_CASE("at equal rates every frame has one update, and an hour brings no drift") {
  Game game({});
  game.work = [](std::size_t frame) { return 1ms * (frame % 17); };
  game.run_until(1h + 1ms);
  CHECK(game.times.size() == 60 * 3600 + 1);
  CHECK(game.times.back() == 3'600'000);
  CHECK(std::ranges::count(game.updates, 1) == 60 * 3600);
  CHECK(game.game_time == doctest::Approx(3600));
}

TEST_CASE("updates keep their own rate, and a frame knows how far it lies between two") {
  Game slow({.updates_per_second = 10, .frames_per_second = 40});
  slow.run_until(130ms);
  CHECK(slow.updates == std::vector{0, 0, 0, 0, 1, 0});
  CHECK(slow.fractions == std::vector{0.0, 0.25, 0.5, 0.75, 0.0, 0.25});

  Game fast({.updates_per_second = 25, .frames_per_second = 10, .max_catch_up = 0ms});
  fast.run_until(450ms);
  CHECK(fast.updates == std::vector{0, 2, 3, 2, 3});
}

TEST_CASE("a slow frame is caught up with, but only as far as max_catch_up") {
  Game game({.updates_per_second = 10, .frames_per_second = 10, .max_catch_up = 300ms});
  game.work = [](std::size_t frame) { return frame == 1 ? 250ms : frame == 3 ? 5000ms : 0ms; };
  game.run_until(5550ms);
  CHECK(game.times == std::vector{0, 100, 350, 400, 5400, 5500});
  CHECK(game.updates == std::vector{0, 1, 2, 1, 4, 1});
}

TEST_CASE("a game sleeps while minimised, and does not catch up afterwards") {
  Game game(ten_a_second);
  game.presenter.schedule(150ms, Visibility{false});
  game.presenter.schedule(60s, Visibility{true});
  game.run_until(60150ms);
  CHECK(game.times == std::vector{0, 100, 60000, 60100});
  CHECK(game.updates == std::vector{0, 1, 0, 1});
  CHECK(game.loop.stats().worst_interval == 100ms);
}

TEST_CASE("a game sleeps while inactive only if it asks to, and never before its first frame") {
  for (const bool pause : {false, true}) {
    Game game({.frames_per_second = 10, .pause_when_inactive = pause});
    game.presenter.schedule(0ms, Focus{false});
    game.presenter.schedule(300ms, Focus{true});
    game.run_until(350ms);
    CHECK(game.times == (pause ? std::vector{0, 300} : std::vector{0, 100, 200, 300}));
  }
}

TEST_CASE("events are handled as they come, and bring no extra frame") {
  Game game(ten_a_second);
  game.presenter.schedule(30ms, KeyDown{KeyCode::space});
  std::vector<int> handled;
  game.loop.on_event = [&](const Event&) {
    handled.push_back(in_milliseconds(game.presenter.now()));
  };
  game.run_until(150ms);
  CHECK(handled == std::vector{30, 150});
  CHECK(game.times == std::vector{0, 100});
}

TEST_CASE("on_close can refuse to stop") {
  Game game(ten_a_second);
  int asked = 0;
  game.loop.on_close = [&] { return ++asked == 2; };
  game.presenter.schedule(50ms, Close{});
  game.run_until(250ms);
  CHECK(game.times == std::vector{0, 100, 200});
}

TEST_CASE("stop ends the loop before any other handler runs, and the loop can run again") {
  Game game({.updates_per_second = 100, .frames_per_second = 10});
  game.loop.on_update = [&](double) {
    ++game.pending;
    game.loop.stop();
  };
  game.loop.run();
  CHECK(game.pending == 1);
  CHECK(game.times == std::vector{0});
  game.loop.run();
  CHECK(game.times == std::vector{0, 100});
}

TEST_CASE("an exception leaves the loop, which lets go of the presenter") {
  Game game({});
  game.loop.on_draw = [] { throw Error("from a handler"); };
  CHECK_THROWS_WITH(game.loop.run(), "from a handler");
  CHECK_FALSE(game.presenter.on_blocked);
}

TEST_CASE("statistics give the work, the interval and its spread") {
  Game game(ten_a_second);
  CHECK(game.loop.stats().frames_per_second() == 0);
  game.work = [](std::size_t frame) { return frame == 0 ? 130ms : 10ms; };
  game.run_until(250ms);
  REQUIRE(game.times == std::vector{0, 130, 200});

  const LoopStats stats = game.loop.stats();
  CHECK(stats.frames == 3);
  CHECK(stats.mean_work == 50ms);
  CHECK(stats.worst_work == 130ms);
  CHECK(stats.mean_interval == 100ms);
  CHECK(stats.worst_interval == 130ms);
  CHECK(stats.jitter == 30ms);
  CHECK(stats.frames_per_second() == 10);
}

TEST_CASE("statistics forget all but the last 256 frames") {
  Game game(ten_a_second);
  game.work = [](std::size_t frame) { return frame == 0 ? 50ms : 1ms; };
  game.run_until(25650ms);
  CHECK(game.loop.stats().frames == 257);
  CHECK(game.loop.stats().worst_work == 1ms);
}

TEST_CASE("rates and periods out of range are refused") {
  NullPresenter presenter;
  CHECK_THROWS_AS(GameLoop(presenter, {.updates_per_second = 0}), Error);
  CHECK_THROWS_AS(GameLoop(presenter, {.frames_per_second = 10'001}), Error);
  CHECK_THROWS_AS(GameLoop(presenter, {.max_catch_up = -1ms}), Error);
  CHECK_THROWS_AS(OnDemandLoop(presenter).every(0ms, [] {}), Error);
}

TEST_CASE("an on-demand loop draws at the start, and once after each batch of events") {
  Tool tool;
  tool.presenter.schedule(5s, MouseMove{{1, 1}});
  tool.presenter.schedule(5s, MouseMove{{2, 2}});
  tool.presenter.schedule(9s, MouseMove{{3, 3}});
  tool.loop.run();
  CHECK(tool.draws == std::vector{0, 5000, 9000});
}

TEST_CASE("timers fire in order of time, and can be cancelled, even by themselves") {
  Tool tool;
  std::string fired;
  OnDemandLoop::Timer blink{};
  blink = tool.loop.every(100ms, [&] {
    if (tool.presenter.now() == 300ms) {
      tool.loop.cancel(blink);
    }
    fired += 'b';
  });
  tool.loop.after(150ms, [&] { fired += 'a'; });
  tool.loop.cancel(tool.loop.after(10ms, [&] { fired += 'x'; }));
  tool.loop.after(forever, [&] { fired += 'y'; });
  tool.loop.run();
  CHECK(fired == "babb");
  CHECK(tool.draws == std::vector{0, 100, 150, 200, 300});
}

TEST_CASE("a repeating timer that is late fires once, and keeps its beat") {
  Tool tool;
  std::vector<int> fired;
  tool.loop.every(100ms, [&] {
    fired.push_back(in_milliseconds(tool.presenter.now()));
    tool.presenter.advance(fired.size() == 1 ? 350ms : 0ms);
  });
  tool.presenter.schedule(550ms, Close{});
  tool.loop.run();
  CHECK(fired == std::vector{100, 450, 500});
}

TEST_CASE("a timer that always sets another does not keep events out") {
  Tool tool;
  int calls = 0;
  std::function<void()> again = [&] {
    if (++calls == 3) {
      tool.presenter.post(Close{});
    }
    tool.loop.after(0ms, again);
  };
  again();
  tool.loop.run();
  CHECK(calls == 3);
}

TEST_CASE("while minimised, timers fire and the drawing waits") {
  Tool tool;
  bool fired = false;
  tool.loop.after(2s, [&] { fired = !tool.presenter.visible(); });
  tool.presenter.schedule(1s, Visibility{false});
  tool.presenter.schedule(3s, Visibility{true});
  tool.loop.run();
  CHECK(fired);
  CHECK(tool.draws == std::vector{0, 3000});
}
