#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <softblit/core/color.hpp>
#include <softblit/core/geometry.hpp>

namespace softblit {

/// One character's place on a text screen.
struct Cell {
  /// The character of the cell that follows a wide one.
  static constexpr char32_t right_half = 0x110000;

  char32_t character = U' ';
  Color foreground = {192, 192, 192};
  /// Drawn with an alpha of 0, it keeps the background that is already there.
  Color background = {0, 0, 0, 0};

  /// The character as UTF-8. A right half has none.
  std::string text() const;

  friend constexpr bool operator==(const Cell&, const Cell&) = default;
};

/// A rectangle of cells. Drawing clips, so any coordinate is safe.
///
/// A wide character, as in CJK, takes two cells, and one that would be left in half becomes a
/// space. A character that takes no cell, such as a control character, is stored as U+FFFD.
class CellGrid {
 public:
  static constexpr std::int64_t max_cells = std::int64_t{1} << 24;

  /// No cells.
  CellGrid() = default;

  /// Throws Error for a side outside 0 to 65,535, or more than `max_cells`.
  explicit CellGrid(Size size, const Cell& cell = {});

  /// The lines of UTF-8 text, as read from a file, in the colours of `padding`, which also fills
  /// out the short ones. A BOM, the kind of line end, and spaces and blank lines at the end make no
  /// difference. Tabs stop every 8 cells. Throws an Error that gives the line if it is not UTF-8.
  static CellGrid from_text(std::string_view text, const Cell& padding = {});

  Size size() const { return size_; }
  int width() const { return size_.w; }
  int height() const { return size_.h; }
  Rect bounds() const { return {0, 0, size_.w, size_.h}; }

  /// The cell at `at`, or `Cell{}` outside the grid.
  Cell cell(Point at) const { return bounds().contains(at) ? cells_[index(at)] : Cell{}; }

  void set_cell(Point at, const Cell& cell);
  void fill(Rect area, const Cell& cell);

  /// Writes one line of UTF-8 from `at`. Returns how many cells it takes, clipped or not.
  int write(Point at, std::string_view text, Color foreground = Cell{}.foreground,
            Color background = Cell{}.background);

  /// Draws `source` with its top left corner at `at`, all but its `transparent` character.
  void place(Point at, const CellGrid& source, std::optional<char32_t> transparent = {});

  /// The characters as UTF-8, with a newline after each row.
  std::string text() const;

  friend bool operator==(const CellGrid&, const CellGrid&) = default;

 private:
  std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * size_.w + at.x; }
  void draw(std::int64_t x, int y, Cell cell, Rect clip);
  void store(Point at, const Cell& cell);

  Size size_;
  std::vector<Cell> cells_;
};

}  // namespace softblit
