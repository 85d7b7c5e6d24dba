#pragma once

#include <softblit/present/loop.hpp>

namespace softblit {

struct GameLoopOptions {
  /// Both rates are from 1 to 10,000.
  int updates_per_second = 60;
  int frames_per_second = 60;
  /// The most lost time that extra updates make up for before a frame. The rest is dropped.
  Duration max_catch_up = std::chrono::milliseconds(100);
  /// Whether to sleep while another window has the keyboard, as the loop does while minimised.
  bool pause_when_inactive = false;
};

/// Updates in fixed steps and draws at a steady rate, sleeping in between.
class GameLoop final : public Loop {
 public:
  /// Throws Error for a rate out of range or a negative `max_catch_up`.
  explicit GameLoop(Presenter& presenter, const GameLoopOptions& options = {});

  /// Moves the game on by one step, which is always the same number of seconds.
  std::function<void(double seconds)> on_update;

  /// How far the frame being drawn lies past the last update, in steps: from 0 up to 1.
  double step_fraction() const { return step_fraction_; }

 private:
  void start() override { origin_.reset(); }
  Duration advance(bool had_events) override;
  void update_until(std::int64_t frame);

  GameLoopOptions options_;
  /// When frame 0 was due. Frames and updates are counted from there, so no error builds up.
  std::optional<Duration> origin_;
  std::int64_t next_frame_ = 0;
  std::int64_t updates_ = 0;
  double step_fraction_ = 0;
};

}  // namespace softblit
