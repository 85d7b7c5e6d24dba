#include "frame/patches.hpp"

namespace softblit::detail {

void Patches::add(Rect rect) {
  // In pixels. To repaint this many for nothing costs about as much as another rectangle.
  constexpr std::int64_t cheap = 256;
  for (;;) {
    std::size_t best = 0;
    std::int64_t least_waste = INT64_MAX;
    for (std::size_t i = 0; i < count_ && least_waste > cheap; ++i) {
      const Rect both = unite(rects_[i], rect);
      if (both == rects_[i]) {
        return;
      }
      const bool overlap = both.w < rects_[i].w + rect.w && both.h < rects_[i].h + rect.h;
      const std::int64_t waste = overlap ? 0 : area_of(both) - area_of(rects_[i]) - area_of(rect);
      if (waste < least_waste) {
        best = i;
        least_waste = waste;
      }
    }
    if (least_waste > cheap && count_ < most) {
      rects_[count_++] = rect;
      return;
    }
    // The merged rectangle may now reach others.
    rect = unite(rects_[best], rect);
    rects_[best] = rects_[--count_];
  }
}

void Patches::join_if_dense() {
  Rect all;
  std::int64_t filled = 0;
  for (const Rect rect : rects()) {
    all = unite(all, rect);
    filled += area_of(rect);
  }
  if (2 * filled > area_of(all)) {
    rects_[0] = all;
    count_ = 1;
  }
}

}  // namespace softblit::detail
