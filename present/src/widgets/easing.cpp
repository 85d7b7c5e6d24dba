#include <softblit/present/easing.hpp>

namespace softblit {

double ease(Easing easing, double time) {
  if (!(time > 0 && time < 1)) {
    return time >= 1 ? 1 : 0;
  }
  const double left = 1 - time;
  switch (easing) {
    case Easing::linear:
      break;
    case Easing::in:
      return time * time * time;
    case Easing::out:
      return 1 - left * left * left;
    case Easing::in_out:
      return time * time * (3 - 2 * time);
    case Easing::overshoot:
      return 1 + left * left * (1.7 - 2.7 * left);
  }
  return time;
}

}  // namespace softblit
