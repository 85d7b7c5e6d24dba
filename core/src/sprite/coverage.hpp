#pragma once

#include <cstdint>
#include <vector>

namespace softblit::detail {

/// One bit for each pixel of a sprite: a word for each column, then another row of words for the
/// next 64 rows of pixels. Both end with cover_padding spare words.
struct Coverage {
  /// Neither keyed nor clear.
  std::vector<std::uint64_t> touched;
  std::vector<std::uint64_t> opaque;
};

}  // namespace softblit::detail
