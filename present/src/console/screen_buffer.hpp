#pragma once

#include <vector>

#include <softblit/present/cell_grid.hpp>

#include "win32/system.hpp"

namespace softblit::detail {

/// The columns and rows that the console's window shows of a screen buffer.
Size window_size(HANDLE buffer);

/// A console screen buffer with no cursor, and nothing to scroll to.
class ScreenBuffer {
 public:
  /// Throws Error if the console refuses.
  ScreenBuffer();

  HANDLE get() const { return handle_.get(); }

  /// Whether it holds `cells` already.
  bool holds(const std::vector<CHAR_INFO>& cells, Size size) const;

  /// Writes the rows that differ from what it holds.
  void write(const std::vector<CHAR_INFO>& cells, Size size);

 private:
  void resize(Size size);

  KernelHandle handle_;
  Size size_;
  std::vector<CHAR_INFO> cells_;
};

/// Sets `cells` to `screen`, in the console's 16 colours and 16-bit characters.
void to_console_cells(const CellGrid& screen, std::vector<CHAR_INFO>& cells);

}  // namespace softblit::detail
