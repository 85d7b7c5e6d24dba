#pragma once

#include <string>

#include <softblit/core/error.hpp>

namespace softblit::detail {

inline void check_passes(int passes) {
  if (passes < 0) {
    throw Error(std::to_string(passes) + " passes are fewer than 0, which means for ever");
  }
}

}  // namespace softblit::detail
