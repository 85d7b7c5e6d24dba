#pragma once

#include <memory>
#include <string>
#include <vector>

#include "art.hpp"
#include "peers/add_peers.hpp"

namespace softblit::bench {

/// A whole frame: the scene's art as an opaque background, and sprites over it.
struct FrameScene {
  struct Item {
    Point at;
    /// Its place in `pictures`.
    std::size_t picture;
  };

  /// They are bgra32_premul.
  std::vector<Surface> pictures;
  /// From back to front.
  std::vector<Item> items;
  /// Every item whose place is a multiple of this moves to and fro.
  std::size_t movers_apart = 1;

  /// Calls `draw(at, picture)` for each item. Frames differ by whether their number is odd.
  template <class DrawItem>
  void for_each_item(int frame, DrawItem draw) const {
    const int shift = frame % 2 * 3;
    std::size_t next_mover = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const int by = i == next_mover ? shift : 0;
      next_mover += i == next_mover ? movers_apart : 0;
      draw(Point{items[i].at.x + by, items[i].at.y + by}, items[i].picture);
    }
  }
};

using SharedScene = std::shared_ptr<FrameScene>;

/// The Draw that calls `draw_frame(0)`, `draw_frame(1)` and so on.
template <class DrawFrame>
Draw frame_after_frame(DrawFrame draw_frame) {
  return [draw = std::move(draw_frame), frame = 0](Point /*at*/) mutable { draw(frame++); };
}

}  // namespace softblit::bench
