#include <softblit/present/on_demand_loop.hpp>

#include <algorithm>
#include <utility>

#include <softblit/core/error.hpp>

#include "presenter/time.hpp"

namespace softblit {

OnDemandLoop::Timer OnDemandLoop::after(Duration delay, std::function<void()> action) {
  return add(delay, std::nullopt, std::move(action));
}

OnDemandLoop::Timer OnDemandLoop::every(Duration period, std::function<void()> action) {
  if (period <= Duration::zero()) {
    throw Error("a timer's period must be positive");
  }
  return add(period, period, std::move(action));
}

void OnDemandLoop::cancel(Timer timer) {
  std::erase_if(entries_, [timer](const Entry& entry) { return entry.timer == timer; });
}

OnDemandLoop::Timer OnDemandLoop::add(Duration delay, std::optional<Duration> period,
                                      std::function<void()> action) {
  const Timer timer{++timers_made_};
  entries_.push_back({timer, detail::deadline_after(presenter().now(), delay), period,
                      std::make_shared<std::function<void()>>(std::move(action))});
  return timer;
}

Duration OnDemandLoop::advance(bool had_events) {
  const Duration now = presenter().now();
  stale_ |= had_events;
  fire_timers(now);
  if (stale_ && presenter().visible()) {
    stale_ = false;
    draw(now);
  }
  return entries_.empty() ? forever : std::ranges::min_element(entries_, {}, &Entry::due)->due;
}

void OnDemandLoop::fire_timers(Duration now) {
  // A timer that an action makes waits for the next round, or it could keep events out for ever.
  const Timer newest{timers_made_};
  while (!entries_.empty() && !stopped()) {
    const auto first = std::ranges::min_element(entries_, {}, &Entry::due);
    if (first->due > now || first->timer > newest) {
      return;
    }
    // Held here, as the action may add and cancel timers.
    const auto action = first->action;
    if (const auto period = first->period) {
      first->due = detail::deadline_after(now, *period - (now - first->due) % *period);
    } else {
      entries_.erase(first);
    }
    stale_ = true;
    if (*action) {
      (*action)();
    }
  }
}

}  // namespace softblit
