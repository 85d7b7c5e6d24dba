#include <softblit/present/cell_presenter.hpp>

#include "cells/blank.hpp"

namespace softblit {

void CellPresenter::present(const CellGrid& grid) {
  if (screen_.size() != grid_size()) {
    screen_ = CellGrid(grid_size());
  }
  screen_.fill(screen_.bounds(), detail::blank_cell);
  screen_.place({0, 0}, grid);
  forget_frame();
  show_cells(screen_);
  if (on_grid) {
    on_grid(grid);
  }
}

}  // namespace softblit
