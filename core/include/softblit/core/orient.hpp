#pragma once

#include <array>

#include <softblit/core/geometry.hpp>

namespace softblit {

/// The eight ways to lay a picture down on the grid.
enum class Orient {
  none,
  flip_x,  ///< Left and right trade places.
  flip_y,
  rotate_cw,
  rotate_180,
  rotate_ccw,
  transpose,   ///< Mirrored in the diagonal through the top left corner.
  transverse,  ///< Mirrored in the other diagonal.
};

inline constexpr std::array all_orients = {
    Orient::none,       Orient::flip_x,     Orient::flip_y,    Orient::rotate_cw,
    Orient::rotate_180, Orient::rotate_ccw, Orient::transpose, Orient::transverse,
};

/// Whether rows become columns.
constexpr bool swaps_axes(Orient orient) {
  return orient == Orient::rotate_cw || orient >= Orient::rotate_ccw;
}

/// Whether left and right trade places, after any swap of the axes.
constexpr bool mirrors_x(Orient orient) {
  using enum Orient;
  return orient == flip_x || orient == rotate_cw || orient == rotate_180 || orient == transverse;
}

/// The same for top and bottom.
constexpr bool mirrors_y(Orient orient) {
  using enum Orient;
  return orient == flip_y || orient == rotate_ccw || orient == rotate_180 || orient == transverse;
}

/// The size of a picture once it is oriented.
constexpr Size oriented(Size size, Orient orient) {
  return swaps_axes(orient) ? Size{size.h, size.w} : size;
}

}  // namespace softblit
