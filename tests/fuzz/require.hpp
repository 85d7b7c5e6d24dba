#pragma once

#include <cstdio>
#include <cstdlib>

namespace softblit::test {

/// libFuzzer saves the input that made the program abort.
inline void require(bool condition, const char* claim) {
  if (!condition) {
    std::fprintf(stderr, "This does not hold: %s\n", claim);
    std::abort();
  }
}

}  // namespace softblit::test
