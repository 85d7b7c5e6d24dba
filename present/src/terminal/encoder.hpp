#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <softblit/present/cell_grid.hpp>

namespace softblit::detail {

/// Writes the escape sequences that take a terminal from one screen of cells to the next.
/// They never hold a newline, and the terminal must not wrap.
class ScreenEncoder {
 public:
  /// Without true colour, it uses the nearest of xterm's 240 fixed colours.
  explicit ScreenEncoder(bool true_color) : true_color_(true_color) {}

  /// Nothing, if nothing has changed. The result is valid until the next call.
  std::string_view encode(const CellGrid& screen);

  /// Has every cell written the next time.
  void forget() { size_ = {}; }

 private:
  /// A cell as the terminal knows it: each colour is 0xRRGGBB or an index.
  struct Shown {
    char32_t character = 0;
    std::uint32_t foreground = 0;
    std::uint32_t background = 0;

    friend bool operator==(const Shown&, const Shown&) = default;
  };

  Shown to_shown(const Cell& cell) const;
  void put(Point at, const Shown& cell);
  void set_color(std::string_view layer, std::optional<std::uint32_t>& pen, std::uint32_t color);
  void append_number(std::uint32_t number, char then);

  bool true_color_;
  Size size_;
  std::vector<Shown> shown_;
  std::string bytes_;
  /// Each is unset where the terminal's state is unknown.
  std::optional<Point> cursor_;
  std::optional<std::uint32_t> foreground_;
  std::optional<std::uint32_t> background_;
};

}  // namespace softblit::detail
