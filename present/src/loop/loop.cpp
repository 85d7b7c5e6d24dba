#include <softblit/present/loop.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "presenter/scope_exit.hpp"
#include "presenter/time.hpp"

namespace softblit {

using namespace detail;

void Loop::run() {
  stopped_ = false;
  skip_interval();
  start();

  auto earlier = std::exchange(presenter_.on_blocked, [this] { step(); });
  const ScopeExit restore([&] { presenter_.on_blocked = std::move(earlier); });
  while (!stopped_) {
    const Duration due = step();
    if (!stopped_) {
      presenter_.wait(time_until(presenter_.now(), due));
    }
  }
}

Duration Loop::step() {
  bool had_events = false;
  while (!stopped_) {
    const std::optional<Event> event = presenter_.poll();
    if (!event) {
      break;
    }
    had_events = true;
    if (on_event) {
      on_event(*event);
    }
    if (event->is<Close>() && (!on_close || on_close())) {
      stop();
    }
  }
  return stopped_ ? forever : advance(had_events);
}

void Loop::draw(Duration start) {
  if (stopped_) {
    return;
  }
  if (on_draw) {
    on_draw();
  }
  Timing& timing = timings_[frames_++ % timings_.size()];
  timing = {.work = presenter_.now() - start};
  if (last_start_) {
    timing.interval = start - *last_start_;
  }
  last_start_ = start;
}

LoopStats Loop::stats() const {
  LoopStats stats{.frames = frames_};
  const auto latest = std::span(timings_).first(std::min<std::size_t>(frames_, timings_.size()));
  int intervals = 0;
  for (const Timing& timing : latest) {
    stats.mean_work += timing.work;
    stats.worst_work = std::max(stats.worst_work, timing.work);
    if (timing.interval) {
      ++intervals;
      stats.mean_interval += *timing.interval;
      stats.worst_interval = std::max(stats.worst_interval, *timing.interval);
    }
  }
  stats.mean_work /= std::max(std::ssize(latest), std::ptrdiff_t{1});
  stats.mean_interval /= std::max(intervals, 1);

  double variance = 0;
  for (const Timing& timing : latest) {
    if (timing.interval) {
      variance += std::pow((*timing.interval - stats.mean_interval).count(), 2) / intervals;
    }
  }
  stats.jitter = Duration(std::llround(std::sqrt(variance)));
  return stats;
}

}  // namespace softblit
