#pragma once

#include <cstddef>
#include <vector>

namespace softblit::detail {

/// Resizes a vector that is kept from frame to frame. It leaves room, so that a frame which needs a
/// little more than the last does not allocate.
template <class T>
void resize_with_room(std::vector<T>& items, std::size_t size) {
  if (size > items.capacity()) {
    items.reserve(size + size / 2 + 16);
  }
  items.resize(size);
}

}  // namespace softblit::detail
