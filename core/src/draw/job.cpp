#include "draw/job.hpp"

#include <hwy/base.h>

#include <string>

#include <softblit/core/error.hpp>

namespace softblit::detail {

HWY_NOINLINE void refuse_blend(Blend blend) {
  throw Error("blend " + std::to_string(static_cast<int>(blend)) + " is not a Blend");
}

}  // namespace softblit::detail
