#pragma once

#include <softblit/core/error.hpp>

namespace softblit::bench {

/// Throws Error if meson was told not to optimise, or to add a sanitizer.
inline void require_optimised_build() {
#if !SOFTBLIT_OPTIMISED
  throw Error("this build is not optimised, so its times would mislead: use buildtype=release");
#endif
}

}  // namespace softblit::bench
