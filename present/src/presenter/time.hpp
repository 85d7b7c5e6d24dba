#pragma once

#include <algorithm>

#include <softblit/present/presenter.hpp>

namespace softblit::detail {

/// The time `delay` after `now`: never earlier than `now`, and `forever` rather than an overflow.
inline Duration deadline_after(Duration now, Duration delay) {
  return delay >= forever - now ? forever : now + std::max(delay, Duration::zero());
}

/// The timeout that ends at `deadline`.
inline Duration time_until(Duration now, Duration deadline) {
  return deadline == forever ? forever : std::max(deadline - now, Duration::zero());
}

}  // namespace softblit::detail
