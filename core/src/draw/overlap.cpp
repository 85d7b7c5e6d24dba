#include "draw/overlap.hpp"

#include <cstdlib>
#include <cstring>

#include <softblit/core/surface.hpp>

namespace softblit::detail {
namespace {

/// Both sides have one layout, so as in memmove it is enough to start at the right end.
void draw_in_address_order(const Pipeline& pipeline, const Block& block, Point at, int bytes) {
  const std::ptrdiff_t shift = block.dst.first - block.source.first;
  const bool from_last_column = shift > 0;
  const bool from_last_row = from_last_column == (block.dst.stride > 0);

  // A row that overlaps its own source goes a piece at a time, through a copy.
  alignas(64) std::array<std::byte, 4096> copy;
  const bool copied = std::abs(shift) < block.width * bytes;
  const int piece = copied ? static_cast<int>(copy.size()) / bytes : block.width;

  for (int row = 0; row < block.height; ++row) {
    const int y = from_last_row ? block.height - 1 - row : row;
    for (int done = 0; done < block.width; done += piece) {
      const int width = std::min(piece, block.width - done);
      const int x = from_last_column ? block.width - done - width : done;
      Block part = block.part({x, y, width, 1}, bytes, bytes);
      if (copied) {
        std::memcpy(copy.data(), part.source.first, width * bytes);
        part.source = {copy.data()};
      }
      pipeline.draw(part, {at.x + x, at.y + y});
    }
  }
}

}  // namespace

HWY_NOINLINE void draw_overlapping(const Pipeline& pipeline, const Block& block, Point at,
                                   Format source, Format dst) {
  if (block.source.stride == block.dst.stride && bytes_per_pixel(source) == bytes_per_pixel(dst)) {
    draw_in_address_order(pipeline, block, at, bytes_per_pixel(dst));
    return;
  }
  // No order of drawing is safe for every pair of layouts.
  const Surface copy(
      View(block.source.first, {block.width, block.height}, block.source.stride, source));
  pipeline.draw({block.dst, {copy.data(), copy.stride()}, block.width, block.height}, at);
}

}  // namespace softblit::detail
