#include <softblit/present/cell_grid.hpp>

#include <algorithm>
#include <climits>
#include <sstream>

#include <softblit/core/error.hpp>

#include "cells/text.hpp"
#include "input/characters.hpp"

namespace softblit {
namespace {

using namespace detail;

/// `cell`, with a character that a grid can hold.
Cell storable(Cell cell) {
  if (cell_width(cell.character) == 0) {
    cell.character = cell.character == Cell::right_half ? U' ' : replacement_character;
  }
  return cell;
}

int width_of(const std::u32string& characters) {
  std::int64_t width = 0;
  for (const char32_t character : characters) {
    width += cell_width(character);
  }
  return static_cast<int>(std::min<std::int64_t>(width, INT_MAX));
}

}  // namespace

std::string Cell::text() const {
  std::string result;
  if (character != right_half) {
    append_utf8(result, storable(*this).character);
  }
  return result;
}

CellGrid::CellGrid(Size size, const Cell& cell) : size_(size) {
  const std::int64_t count = std::int64_t{size.w} * size.h;
  if (size.w < 0 || size.h < 0 || size.w > max_side || size.h > max_side || count > max_cells) {
    std::ostringstream message;
    message << "a grid of " << size << " cells: each side must be from 0 to " << max_side
            << ", and the whole at most " << max_cells;
    throw Error(message.str());
  }
  cells_.assign(count, {U' ', cell.foreground, cell.background});
  if (cell.character != U' ') {
    fill(bounds(), cell);
  }
}

CellGrid CellGrid::from_text(std::string_view text, const Cell& padding) {
  const std::vector<std::u32string> lines = decode_lines(text);
  Size size = {0, static_cast<int>(lines.size())};
  for (const std::u32string& line : lines) {
    size.w = std::max(size.w, width_of(line));
  }

  CellGrid grid(size, padding);
  for (int y = 0; y < size.h; ++y) {
    int x = 0;
    for (const char32_t character : lines[y]) {
      grid.set_cell({x, y}, {character, padding.foreground, padding.background});
      x += cell_width(character);
    }
  }
  return grid;
}

void CellGrid::set_cell(Point at, const Cell& cell) {
  draw(at.x, at.y, storable(cell), bounds());
}

void CellGrid::fill(Rect area, const Cell& cell) {
  const Rect inside = intersect(area, bounds());
  const Cell each = storable(cell);
  const int step = cell_width(each.character);
  // Wide characters line up with the area's edge, even where that is outside the grid.
  const std::int64_t first = inside.x - (std::int64_t{inside.x} - area.x) % step;
  for (int y = inside.y; y < inside.bottom(); ++y) {
    for (std::int64_t x = first; x < inside.right(); x += step) {
      draw(x, y, each, inside);
    }
  }
}

int CellGrid::write(Point at, std::string_view text, Color foreground, Color background) {
  const std::u32string characters = decode_line(text);
  std::int64_t x = at.x;
  for (const char32_t character : characters) {
    draw(x, at.y, {character, foreground, background}, bounds());
    x += cell_width(character);
  }
  return width_of(characters);
}

void CellGrid::place(Point at, const CellGrid& source, std::optional<char32_t> transparent) {
  if (&source == this) {
    place(at, CellGrid(source), transparent);
    return;
  }
  // From one column further left, where a wide character may begin.
  const Rect area =
      intersect({at.x, at.y, source.width(), source.height()}, {-1, 0, size_.w + 1, size_.h});
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Cell cell = source.cell({x - at.x, y - at.y});
      if (cell.character != transparent && cell.character != Cell::right_half) {
        draw(x, y, cell, bounds());
      }
    }
  }
}

std::string CellGrid::text() const {
  std::string result;
  for (int y = 0; y < size_.h; ++y) {
    for (int x = 0; x < size_.w; ++x) {
      result += cell({x, y}).text();
    }
    result += '\n';
  }
  return result;
}

/// Draws a storable character, or a space for as much of it as is inside `clip`.
void CellGrid::draw(std::int64_t x, int y, Cell cell, Rect clip) {
  const int width = cell_width(cell.character);
  const std::int64_t first = std::max<std::int64_t>(x, clip.x);
  const std::int64_t shown = std::min(x + width, clip.right()) - first;
  if (shown <= 0 || y < clip.y || y >= clip.bottom()) {
    return;
  }
  const Point at = {static_cast<int>(first), y};
  if (cell.background.a == 0) {
    cell.background = cells_[index(at)].background;
  }
  if (shown < width) {
    cell.character = U' ';
  }
  store(at, cell);
  if (shown == 2) {
    store({at.x + 1, y}, {Cell::right_half, cell.foreground, cell.background});
  }
}

/// Replaces one cell, and blanks the other half of a wide character that was there.
void CellGrid::store(Point at, const Cell& cell) {
  Cell* const place = &cells_[index(at)];
  if (place->character == Cell::right_half) {
    place[-1].character = U' ';
  } else if (at.x + 1 < size_.w && place[1].character == Cell::right_half) {
    place[1].character = U' ';
  }
  *place = cell;
}

}  // namespace softblit
