#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include <softblit/present/presenter.hpp>

namespace softblit {

/// How the latest frames went, up to 256 of them, by the presenter's clock.
struct LoopStats {
  /// All the frames drawn so far.
  std::int64_t frames = 0;
  /// The time taken to update, draw and present a frame.
  Duration mean_work{};
  Duration worst_work{};
  /// The time from the start of one frame to the start of the next, pauses left out.
  Duration mean_interval{};
  Duration worst_interval{};
  /// The standard deviation of the interval.
  Duration jitter{};

  double frames_per_second() const {
    return mean_interval > Duration::zero() ? 1e9 / static_cast<double>(mean_interval.count()) : 0;
  }
};

/// What GameLoop and OnDemandLoop share: set the handlers that you need, then call `run`.
/// Neither draws while the window is minimised. The presenter must outlive the loop.
class Loop {
 public:
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  virtual ~Loop() = default;

  std::function<void(const Event& event)> on_event;
  /// Draws a frame and presents it.
  std::function<void()> on_draw;
  /// Asked on a Close event: return false to carry on. If it is not set, the loop stops.
  std::function<bool()> on_close;

  /// Returns after `stop` or a Close event. What a handler throws passes through.
  void run();

  /// Ends `run` as soon as the current handler returns.
  void stop() { stopped_ = true; }

  LoopStats stats() const;

 protected:
  explicit Loop(Presenter& presenter) : presenter_(presenter) {}

  Presenter& presenter() const { return presenter_; }
  bool stopped() const { return stopped_; }

  /// Draws a frame whose work began at `start`.
  void draw(Duration start);

  /// Keeps the time until the next frame out of the statistics.
  void skip_interval() { last_start_.reset(); }

 private:
  struct Timing {
    Duration work{};
    std::optional<Duration> interval = {};
  };

  /// Called as `run` begins.
  virtual void start() = 0;

  /// Does what is due, and returns the time when more will be, or `forever`.
  virtual Duration advance(bool had_events) = 0;

  Duration step();

  Presenter& presenter_;
  bool stopped_ = false;
  std::int64_t frames_ = 0;
  std::optional<Duration> last_start_;
  std::array<Timing, 256> timings_;
};

}  // namespace softblit
