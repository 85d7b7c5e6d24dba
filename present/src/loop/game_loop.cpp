#include <softblit/present/game_loop.hpp>

#include <algorithm>
#include <string>

#include <softblit/core/error.hpp>

namespace softblit {
namespace {

constexpr int max_rate = 10'000;
constexpr std::int64_t second = Duration(std::chrono::seconds(1)).count();

void check_rate(const std::string& name, int rate) {
  if (rate < 1 || rate > max_rate) {
    throw Error(name + " " + std::to_string(rate) + ": it must be from 1 to " +
                std::to_string(max_rate));
  }
}

// Both take whole seconds apart from the rest, so that years of running overflow nothing.
std::int64_t ticks_in(Duration time, int rate) {
  return time.count() / second * rate + time.count() % second * rate / second;
}

Duration time_of_tick(std::int64_t tick, int rate) {
  return Duration(tick / rate * second + (tick % rate * second + rate - 1) / rate);
}

}  // namespace

GameLoop::GameLoop(Presenter& presenter, const GameLoopOptions& options)
    : Loop(presenter), options_(options) {
  check_rate("updates_per_second", options.updates_per_second);
  check_rate("frames_per_second", options.frames_per_second);
  if (options.max_catch_up < Duration::zero()) {
    throw Error("max_catch_up is negative");
  }
}

Duration GameLoop::advance(bool /*had_events*/) {
  // Even an inactive window gets its first frame.
  const bool inactive = options_.pause_when_inactive && !presenter().focused() && next_frame_ > 0;
  if (!presenter().visible() || inactive) {
    origin_.reset();
    skip_interval();
    return forever;
  }

  const Duration now = presenter().now();
  if (!origin_) {
    origin_ = now;
    next_frame_ = updates_ = 0;
  }
  const Duration origin = *origin_;
  const std::int64_t frame = ticks_in(now - origin, options_.frames_per_second);
  if (frame >= next_frame_) {
    update_until(frame);
    draw(now);
    next_frame_ = frame + 1;
  }
  return origin + time_of_tick(next_frame_, options_.frames_per_second);
}

// Updates go by the time when the frame was due, not by when the system woke us. So at equal rates
// every frame gets exactly one, and never none and then two.
void GameLoop::update_until(std::int64_t frame) {
  const int update_rate = options_.updates_per_second;
  const int frame_rate = options_.frames_per_second;
  const std::int64_t due = frame * update_rate / frame_rate;
  const std::int64_t usual = (update_rate + frame_rate - 1) / frame_rate;
  updates_ = std::max(updates_, due - usual - ticks_in(options_.max_catch_up, update_rate));
  for (; updates_ < due && !stopped(); ++updates_) {
    if (on_update) {
      on_update(1.0 / update_rate);
    }
  }
  step_fraction_ = static_cast<double>(frame * update_rate % frame_rate) / frame_rate;
}

}  // namespace softblit
