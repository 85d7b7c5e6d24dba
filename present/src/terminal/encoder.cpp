#include "terminal/encoder.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "input/characters.hpp"

namespace softblit::detail {
namespace {

// A terminal that knows synchronised output shows all that lies between these at once.
constexpr std::string_view begin_frame = "\033[?2026h";
constexpr std::string_view end_frame = "\033[?2026l";

/// From index 16 there is a cube with levels 0, 95, 135 ... 255, and from 232 greys 8, 18 ... 238.
/// The first 16 are left out, as every theme changes them.
std::uint32_t nearest_of_256(Color color) {
  const auto step = [](int value) { return value < 48 ? 0 : std::max((value - 35) / 40, 1); };
  const auto level = [&](int value) { return step(value) == 0 ? 0 : 55 + 40 * step(value); };
  const auto distance = [&](int r, int g, int b) {
    return (r - color.r) * (r - color.r) + (g - color.g) * (g - color.g) +
           (b - color.b) * (b - color.b);
  };
  const int grey_step = std::clamp((color.r + color.g + color.b - 9) / 30, 0, 23);
  const int grey = 8 + 10 * grey_step;
  if (distance(grey, grey, grey) < distance(level(color.r), level(color.g), level(color.b))) {
    return 232 + grey_step;
  }
  return 16 + 36 * step(color.r) + 6 * step(color.g) + step(color.b);
}

/// ASCII, box drawing and blocks. Terminals disagree about much of the rest of Unicode.
bool is_surely_narrow(char32_t character) {
  return character < 0x7F || (character >= 0x2500 && character < 0x25A0);
}

}  // namespace

std::string_view ScreenEncoder::encode(const CellGrid& screen) {
  if (std::exchange(size_, screen.size()) != screen.size()) {
    shown_.assign(static_cast<std::size_t>(size_.w) * size_.h, Shown{});
  }
  bytes_ = begin_frame;
  cursor_.reset();
  foreground_.reset();
  background_.reset();

  auto shown = shown_.begin();
  for (int y = 0; y < size_.h; ++y) {
    for (int x = 0; x < size_.w; ++x) {
      // A right half changes only along with its left, which writes both.
      const Shown cell = to_shown(screen.cell({x, y}));
      if (std::exchange(*shown++, cell) != cell && cell.character != Cell::right_half) {
        put({x, y}, cell);
      }
    }
  }
  return bytes_ == begin_frame ? std::string_view() : bytes_.append(end_frame);
}

ScreenEncoder::Shown ScreenEncoder::to_shown(const Cell& cell) const {
  const auto code = [this](Color color) {
    return true_color_ ? std::uint32_t{color.r} << 16 | color.g << 8 | color.b
                       : nearest_of_256(color);
  };
  return {cell.character, cell.character == U' ' ? 0 : code(cell.foreground),
          code(cell.background)};
}

void ScreenEncoder::put(Point at, const Shown& cell) {
  if (cursor_ != at) {
    bytes_ += "\033[";
    append_number(at.y + 1, ';');
    append_number(at.x + 1, 'H');
  }
  if (cell.character != U' ') {
    set_color("\033[38;", foreground_, cell.foreground);
  }
  set_color("\033[48;", background_, cell.background);
  append_utf8(bytes_, cell.character);
  cursor_ = is_surely_narrow(cell.character) ? std::optional(Point{at.x + 1, at.y}) : std::nullopt;
}

void ScreenEncoder::set_color(std::string_view layer, std::optional<std::uint32_t>& pen,
                              std::uint32_t color) {
  if (std::exchange(pen, color) == color) {
    return;
  }
  bytes_.append(layer).append(true_color_ ? "2;" : "5;");
  if (true_color_) {
    append_number(color >> 16, ';');
    append_number(color >> 8 & 0xFF, ';');
  }
  append_number(color & 0xFF, 'm');
}

void ScreenEncoder::append_number(std::uint32_t number, char then) {
  std::array<char, 10> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  bytes_.append(digits.data(), end - digits.data()) += then;
}

}  // namespace softblit::detail
