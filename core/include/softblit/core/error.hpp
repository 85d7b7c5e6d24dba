#pragma once

#include <stdexcept>

namespace softblit {

/// What construction and I/O throw. The message names the file or argument, and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace softblit
