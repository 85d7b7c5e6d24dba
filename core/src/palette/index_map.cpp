#include <softblit/core/index_map.hpp>

#include <algorithm>
#include <numeric>
#include <string>

#include <softblit/core/error.hpp>

namespace softblit {

IndexMap::IndexMap(std::span<const std::uint8_t> targets) {
  std::array<std::uint8_t, 256> all{};
  if (targets.size() > all.size()) {
    throw Error("an index map has at most 256 targets, not " + std::to_string(targets.size()));
  }
  std::iota(all.begin(), all.end(), std::uint8_t{0});
  std::ranges::copy(targets, all.begin());
  targets_ = std::make_shared<const std::array<std::uint8_t, 256>>(all);
}

}  // namespace softblit
