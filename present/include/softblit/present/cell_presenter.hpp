#pragma once

#include <softblit/present/cell_grid.hpp>
#include <softblit/present/presenter.hpp>

namespace softblit {

/// A presenter that also shows character cells: "terminal", "console" and "null".
class CellPresenter : public Presenter {
 public:
  /// The columns and rows of the screen. A Resize event tells when they change.
  virtual Size grid_size() const = 0;

  using Presenter::present;

  /// Shows `grid` at the top left of a black screen. Mouse positions are then in cells.
  void present(const CellGrid& grid);

  /// Called with each grid, once it has been presented.
  std::function<void(const CellGrid& grid)> on_grid;

 protected:
  /// Puts `screen`, which has the size `grid_size()`, on the screen.
  virtual void show_cells(const CellGrid& screen) = 0;

 private:
  CellGrid screen_;
};

}  // namespace softblit
