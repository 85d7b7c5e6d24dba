#pragma once

#include <softblit/present/cell_grid.hpp>

namespace softblit::detail {

/// What a text screen shows where nothing is drawn.
inline constexpr Cell blank_cell = {.background = {0, 0, 0}};

}  // namespace softblit::detail
