#pragma once

#include <softblit/core/blit.hpp>

namespace softblit::detail {

/// Makes an alpha8 `marks` of the source's size 255 where `key` matches, and 0 elsewhere.
inline void mark_keyed(const MutView& marks, const View& source, Key key) {
  fill(marks, marks.bounds(), {255, 255, 255}, Blend::copy);
  blit(marks, {0, 0}, source, {.blend = Blend::copy, .opacity = 0, .key = key});
}

}  // namespace softblit::detail
