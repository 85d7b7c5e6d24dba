#include <algorithm>
#include <utility>

#include <softblit/core/error.hpp>
#include <softblit/core/player.hpp>

#include "sheet/passes.hpp"

namespace softblit {

Player::Player(SpriteSheet sheet, const PlayOptions& options) : sheet_(std::move(sheet)) {
  if (sheet_.frames().empty()) {
    throw Error("Player: the sheet has no frames");
  }
  play({}, options);
}

void Player::play(std::string_view tag_name, const PlayOptions& options) {
  const SheetTag& next = tag_name.empty() ? sheet_.whole() : sheet_.tag(tag_name);
  const Direction direction = options.direction.value_or(next.direction);
  const int passes = options.passes.value_or(next.passes);
  detail::check_passes(passes);
  if (&next == tag_ && direction == direction_ && passes == passes_) {
    return;
  }
  tag_ = &next;
  direction_ = direction;
  passes_ = passes;
  cycle_duration_ = {};
  for (std::int64_t step = 0; step < cycle_steps(); ++step) {
    cycle_duration_ += duration_at(step);
  }
  restart();
}

void Player::restart() {
  step_ = 0;
  shown_ = {};
}

void Player::advance(std::chrono::duration<double> elapsed) {
  using namespace std::chrono;
  if (!(elapsed.count() > 0)) {
    return;
  }
  // Rounding up makes three thirtieths of a second a full tenth. A century fits in nanoseconds.
  shown_ += ceil<nanoseconds>(std::min<duration<double>>(elapsed, years(100)));
  if (shown_ < duration_at(step_)) {
    return;
  }
  const std::int64_t last = last_step();
  const std::int64_t cycles =
      std::min(floor<milliseconds>(shown_) / cycle_duration_, (last - step_) / cycle_steps());
  shown_ -= cycles * cycle_duration_;
  step_ += passes_ > 0 ? cycles * cycle_steps() : 0;
  for (; step_ < last && shown_ >= duration_at(step_); ++step_) {
    shown_ -= duration_at(step_);
  }
  shown_ = std::min<nanoseconds>(shown_, duration_at(step_));
}

bool Player::finished() const {
  return step_ == last_step() && shown_ >= duration_at(step_);
}

bool Player::is_ping_pong() const {
  return tag_->frames.size() > 1 &&
         (direction_ == Direction::ping_pong || direction_ == Direction::ping_pong_reverse);
}

std::int64_t Player::cycle_steps() const {
  const std::int64_t count = std::ssize(tag_->frames);
  return is_ping_pong() ? 2 * (count - 1) : count;
}

std::int64_t Player::last_step() const {
  const std::int64_t count = std::ssize(tag_->frames);
  return passes_ == 0 ? INT64_MAX : is_ping_pong() ? passes_ * (count - 1) : passes_ * count - 1;
}

int Player::frame_at(std::int64_t step) const {
  const std::int64_t last = std::ssize(tag_->frames) - 1;
  const std::int64_t in_cycle = step % cycle_steps();
  const std::int64_t place = in_cycle <= last ? in_cycle : 2 * last - in_cycle;
  const bool starts_at_end =
      direction_ == Direction::reverse || direction_ == Direction::ping_pong_reverse;
  return tag_->frames[starts_at_end ? last - place : place];
}

std::chrono::milliseconds Player::duration_at(std::int64_t step) const {
  return sheet_.frames()[frame_at(step)].duration;
}

}  // namespace softblit
