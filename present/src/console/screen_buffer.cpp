#include "console/screen_buffer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "input/characters.hpp"

namespace softblit::detail {
namespace {

constexpr std::array<Color, 16> classic_colors = {{
    {0, 0, 0},
    {0, 0, 128},
    {0, 128, 0},
    {0, 128, 128},
    {128, 0, 0},
    {128, 0, 128},
    {128, 128, 0},
    {192, 192, 192},
    {128, 128, 128},
    {0, 0, 255},
    {0, 255, 0},
    {0, 255, 255},
    {255, 0, 0},
    {255, 0, 255},
    {255, 255, 0},
    {255, 255, 255},
}};

int nearest_of_16(Color color) {
  const auto distance = [color](Color other) {
    const auto square = [](int value) { return value * value; };
    return square(other.r - color.r) + square(other.g - color.g) + square(other.b - color.b);
  };
  return static_cast<int>(std::ranges::min_element(classic_colors, {}, distance) -
                          classic_colors.begin());
}

SMALL_RECT rows_of(Size size, int first, int end) {
  return {0, static_cast<SHORT>(first), static_cast<SHORT>(size.w - 1),
          static_cast<SHORT>(end - 1)};
}

COORD to_coord(Size size) {
  return {static_cast<SHORT>(size.w), static_cast<SHORT>(size.h)};
}

}  // namespace

Size window_size(HANDLE buffer) {
  CONSOLE_SCREEN_BUFFER_INFO info;
  if (!GetConsoleScreenBufferInfo(buffer, &info)) {
    return {};
  }
  const SMALL_RECT window = info.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

ScreenBuffer::ScreenBuffer() {
  HANDLE handle =
      CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    throw_last_error("no screen buffer could be made");
  }
  handle_.reset(handle);
  const CONSOLE_CURSOR_INFO hidden = {1, FALSE};
  SetConsoleCursorInfo(handle, &hidden);
}

bool ScreenBuffer::holds(const std::vector<CHAR_INFO>& cells, Size size) const {
  return size == size_ &&
         std::memcmp(cells.data(), cells_.data(), cells.size() * sizeof(CHAR_INFO)) == 0;
}

void ScreenBuffer::write(const std::vector<CHAR_INFO>& cells, Size size) {
  if (size != size_) {
    resize(size);
  }
  const auto unchanged = [&](int y) {
    return std::memcmp(&cells[y * size.w], &cells_[y * size.w], size.w * sizeof(CHAR_INFO)) == 0;
  };
  int first = 0;
  int end = size.h;
  while (first < end && unchanged(first)) {
    ++first;
  }
  while (first < end && unchanged(end - 1)) {
    --end;
  }
  if (first < end) {
    SMALL_RECT rows = rows_of(size, first, end);
    WriteConsoleOutputW(get(), cells.data(), to_coord(size), {0, rows.Top}, &rows);
    cells_ = cells;
  }
}

void ScreenBuffer::resize(Size size) {
  // The window must never be larger than the buffer, so whichever way the size goes, one of the
  // two attempts at the window comes at the right moment.
  const SMALL_RECT window = rows_of(size, 0, size.h);
  SetConsoleWindowInfo(get(), TRUE, &window);
  SetConsoleScreenBufferSize(get(), to_coord(size));
  SetConsoleWindowInfo(get(), TRUE, &window);
  size_ = size;
  cells_.assign(static_cast<std::size_t>(size.w) * size.h, CHAR_INFO{});
}

void to_console_cells(const CellGrid& screen, std::vector<CHAR_INFO>& cells) {
  cells.clear();
  for (int y = 0; y < screen.height(); ++y) {
    for (int x = 0; x < screen.width(); ++x) {
      const Cell cell = screen.cell({x, y});
      CHAR_INFO info{};
      info.Attributes =
          static_cast<WORD>(nearest_of_16(cell.foreground) | nearest_of_16(cell.background) << 4);
      if (cell.character != Cell::right_half) {
        info.Char.UnicodeChar =
            static_cast<wchar_t>(cell.character > 0xFFFF ? replacement_character : cell.character);
      } else if (cells.back().Char.UnicodeChar == replacement_character) {
        info.Char.UnicodeChar = L' ';
      } else {
        // The console keeps a wide character in both of its cells.
        cells.back().Attributes |= COMMON_LVB_LEADING_BYTE;
        info.Attributes |= COMMON_LVB_TRAILING_BYTE;
        info.Char = cells.back().Char;
      }
      cells.push_back(info);
    }
  }
}

}  // namespace softblit::detail
