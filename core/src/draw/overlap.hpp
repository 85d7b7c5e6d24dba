// Blits whose source shares memory with their destination.
#pragma once

#include <cstdint>

#include "draw/pipeline.hpp"

namespace softblit::detail {

/// The addresses from the lowest byte of some rows to the highest.
struct Extent {
  Extent(const std::byte* first, std::ptrdiff_t stride, Size size, Format format) {
    const auto top = reinterpret_cast<std::uintptr_t>(first);
    const std::uintptr_t bottom = top + (size.h - 1) * stride;
    begin = std::min(top, bottom);
    end = std::max(top, bottom) + row_bytes(size.w, format);
  }
  explicit Extent(const View& view)
      : Extent(view.data(), view.stride(), view.size(), view.format()) {}

  bool meets(Extent other) const { return begin < other.end && other.begin < end; }

  std::uintptr_t begin;
  std::uintptr_t end;
};

inline bool may_overlap(const Block& block, Format source, Format dst) {
  const Size size = {block.width, block.height};
  return Extent(block.source.first, block.source.stride, size, source)
      .meets(Extent(block.dst.first, block.dst.stride, size, dst));
}

inline bool may_overlap(const View& a, const View& b) {
  return !a.empty() && !b.empty() && Extent(a).meets(Extent(b));
}

/// Draws the block as if its source had been copied first.
void draw_overlapping(const Pipeline& pipeline, const Block& block, Point at, Format source,
                      Format dst);

}  // namespace softblit::detail
