// The other libraries. Each has a file here, which is built if meson finds the library.
#pragma once

#include <string>
#include <vector>

#include "loop.hpp"

namespace softblit::bench {

struct Peer {
  /// With its version.
  std::string name;
  /// Adds each way in which the library does the loop, if it has any.
  void (*add_loop)(std::vector<Contender>& contenders, const Loop& loop, Size size);
  /// Whether it may be given a position beyond the canvas.
  bool clips = true;
};

Peer blend2d_peer();
Peer libyuv_peer();
Peer pixman_peer();
Peer sdl_peer();

/// Those that were found.
const std::vector<Peer>& peers();

/// A line that names them, and the missing ones.
std::string describe_peers();

}  // namespace softblit::bench
