#pragma once

#include <cstddef>
#include <type_traits>

#include <hwy/base.h>

namespace softblit::detail {

template <std::size_t Bytes>
using PixelSize = std::integral_constant<std::size_t, Bytes>;

/// Calls `body` with a pixel's size, from 1 to 4 bytes, as a compile-time constant.
template <class Body>
HWY_INLINE void with_pixel_size(int bytes, Body body) {
  if (bytes == 4) {
    body(PixelSize<4>());
  } else if (bytes == 2) {
    body(PixelSize<2>());
  } else if (bytes == 1) {
    body(PixelSize<1>());
  } else {
    body(PixelSize<3>());
  }
}

}  // namespace softblit::detail
