// Blits whose source shares memory with their destination.
#pragma once

#include <cstdint>

#include "draw/pipeline.hpp"

namespace softblit::detail {

/// Whether the two sides of a block have addresses in a common range.
inline bool may_overlap(const Block& block, Format source, Format dst) {
  struct Range {
    std::uintptr_t begin, end;
  };
  const auto range = [&](const std::byte* first, std::ptrdiff_t stride, Format format) {
    const auto top = reinterpret_cast<std::uintptr_t>(first);
    const std::uintptr_t bottom = top + (block.height - 1) * stride;
    return Range{std::min(top, bottom), std::max(top, bottom) + row_bytes(block.width, format)};
  };
  const Range read = range(block.source.first, block.source.stride, source);
  const Range written = range(block.dst.first, block.dst.stride, dst);
  return read.begin < written.end && written.begin < read.end;
}

/// Draws the block as if its source had been copied first.
void draw_overlapping(const Pipeline& pipeline, const Block& block, Point at, Format source,
                      Format dst);

}  // namespace softblit::detail
