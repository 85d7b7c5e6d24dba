#pragma once

namespace softblit {

/// How an animation spreads its change over its time.
enum class Easing {
  linear,
  in,         ///< Starts slowly.
  out,        ///< Ends slowly.
  in_out,     ///< Both.
  overshoot,  ///< Goes a tenth too far, and comes back.
};

/// How much of the change is made once the share `time` has passed: 0 up to time 0, and 1 from
/// time 1 on.
double ease(Easing easing, double time);

}  // namespace softblit
