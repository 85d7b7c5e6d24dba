#include "peers.hpp"

namespace softblit::bench {

// meson defines the two lists, such as `pixman_peer(), sdl_peer()` and "blend2d, libyuv".

const std::vector<Peer>& peers() {
  static const std::vector<Peer> found = {SOFTBLIT_FOUND_PEERS};
  return found;
}

std::string describe_peers() {
  std::string names;
  for (const Peer& peer : peers()) {
    names += (names.empty() ? "" : ", ") + peer.name;
  }
  const auto or_none = [](const std::string& list) { return list.empty() ? "none" : list; };
  return "Peers: " + or_none(names) + ". Missing: " + or_none(SOFTBLIT_MISSING_PEERS) + ".";
}

}  // namespace softblit::bench
