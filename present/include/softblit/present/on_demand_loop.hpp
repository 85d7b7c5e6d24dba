#pragma once

#include <memory>
#include <vector>

#include <softblit/present/loop.hpp>

namespace softblit {

/// Sleeps until there is an event or a timer is due. It draws once at the start, and then once
/// after each batch of events and timers.
class OnDemandLoop final : public Loop {
 public:
  /// Names a timer. `Timer{}` names none.
  enum class Timer : std::uint64_t {};

  explicit OnDemandLoop(Presenter& presenter) : Loop(presenter) {}

  /// Calls `action` once, `delay` from now.
  Timer after(Duration delay, std::function<void()> action);

  /// Calls `action` each `period`, leaving out calls that it is too late for.
  /// Throws Error unless the period is positive.
  Timer every(Duration period, std::function<void()> action);

  /// Does nothing if the timer has ended. An action may cancel its own timer.
  void cancel(Timer timer);

 private:
  struct Entry {
    Timer timer;
    Duration due;
    std::optional<Duration> period;
    std::shared_ptr<std::function<void()>> action;
  };

  void start() override { stale_ = true; }
  Duration advance(bool had_events) override;
  Timer add(Duration delay, std::optional<Duration> period, std::function<void()> action);
  void fire_timers(Duration now);

  std::vector<Entry> entries_;
  std::uint64_t timers_made_ = 0;
  bool stale_ = true;
};

}  // namespace softblit
