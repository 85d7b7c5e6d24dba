// Where a view's pixels lie.
#pragma once

#include <cstddef>

#include <softblit/core/view.hpp>

namespace softblit::detail {

/// Throws Error unless both sides are from 0 to max_side.
void check_size(Size size);

inline std::ptrdiff_t row_bytes(int width, Format format) {
  return std::ptrdiff_t{width} * bytes_per_pixel(format);
}

/// The pixel at `at`, which must be inside the View or MutView.
template <class AnyView>
auto* address(const AnyView& view, Point at) {
  return view.data() + at.y * view.stride() + row_bytes(at.x, view.format());
}

}  // namespace softblit::detail
