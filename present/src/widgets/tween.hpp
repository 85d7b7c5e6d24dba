#pragma once

#include <algorithm>
#include <cmath>

#include <softblit/present/widget.hpp>

#include "widgets/coordinates.hpp"

namespace softblit::detail {

/// A pair of numbers on their way from one value to another.
class Tween {
 public:
  Tween(Point from, Point to, Transition how) : from_(from), to_(to), how_(std::move(how)) {}

  void advance(double seconds) { elapsed_ += seconds; }

  /// Steps of 1/60 s add up to a hair less than they should.
  bool done() const { return running_time() + 1e-9 >= std::max(in_seconds(how_.duration), 0.0); }

  Point value() const {
    const double time = running_time() > 0 ? running_time() / in_seconds(how_.duration) : 0;
    const double share = done() ? 1 : ease(how_.easing, time);
    const auto between = [&](double from, double to) {
      return nearest_int(std::llround(from + (to - from) * share));
    };
    return {between(from_.x, to_.x), between(from_.y, to_.y)};
  }

  const Transition& how() const { return how_; }

 private:
  static double in_seconds(Duration time) { return std::chrono::duration<double>(time).count(); }
  double running_time() const { return elapsed_ - in_seconds(how_.delay); }

  Point from_;
  Point to_;
  Transition how_;
  double elapsed_ = 0;
};

}  // namespace softblit::detail
