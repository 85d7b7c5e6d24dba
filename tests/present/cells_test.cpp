// Grids of character cells, in memory and on the null presenter.
#include <climits>

#include "screens.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::string_literals;
using doctest::Contains;

namespace {

constexpr Color red = {255, 0, 0};
constexpr Color blue = {0, 0, 255};

bool has_a_lone_half(const CellGrid& grid) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = -1; x < grid.width(); ++x) {
      if ((grid.cell({x, y}).character == U'飞') !=
          (grid.cell({x + 1, y}).character == Cell::right_half)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

TEST_CASE("text gives the same icon however it was saved") {
  const CellGrid icon = CellGrid::from_text(" /é\\\n<飞碟>\n\n        '\n");
  REQUIRE(icon.size() == Size{9, 4});
  CHECK(icon.text() == " /é\\     \n<飞碟>   \n         \n        '\n");
  for (const char* saved : {
           " /é\\\r\n<飞碟>\r\n\r\n        '\r\n",
           " /é\\\r<飞碟>\r\r        '\r",
           "\uFEFF /é\\\n<飞碟>\n\n        '\n",
           " /é\\\n<飞碟>\n\n        '",
           " /é\\          \n<飞碟> \n  \n        '\t\n\n \n",
           " /é\\\n<飞碟>\n\n\t'\n",
           " /e\u0301\\\n<飞碟>\n\n        '\n",
       }) {
    CHECK_MESSAGE(CellGrid::from_text(saved) == icon, saved);
  }
  CHECK(CellGrid::from_text("").size() == Size{});
  CHECK(CellGrid::from_text("飞\tx").cell({8, 0}).character == U'x');
}

TEST_CASE("text takes the colours of the padding, which fills out short lines") {
  const CellGrid icon = CellGrid::from_text("a\nbc", {U'.', red, blue});
  CHECK(icon.text() == "a.\nbc\n");
  CHECK(icon.cell({1, 1}) == Cell{U'c', red, blue});
}

TEST_CASE("text that is not UTF-8 gets an error that says so, and where") {
  CHECK_THROWS_WITH_AS(CellGrid::from_text("ok\r\ncaf\xE9"), Contains("line 2 is not UTF-8"),
                       Error);
  for (const std::string& text : {"\xB7\xC9\xB5\xFA"s, "\xFF\xFEo\0k\0"s, "o\0k\0"s, "\xE9\xA3"s,
                                  "\xED\xA0\x80"s, "\xC0\x9B"s}) {
    CHECK_THROWS_WITH(CellGrid::from_text(text), Contains("line 1 is not UTF-8"));
  }
}

TEST_CASE("a grid beyond the limits is refused") {
  for (const Size size : {Size{-1, 1}, Size{1, 65536}, Size{5000, 5000}}) {
    CHECK_THROWS_AS(CellGrid{size}, Error);
  }
  const std::string tall_and_wide = std::string(60000, 'x') + std::string(60000, '\n') + 'x';
  CHECK_THROWS_WITH(CellGrid::from_text(tall_and_wide), Contains("60000x60001"));
  CHECK_THROWS_WITH(CellGrid::from_text(std::string(70000, '\n') + 'x'), Contains("lines"));
}

TEST_CASE("no control character gets into a grid, by any way") {
  CHECK(CellGrid::from_text("\033[2J\a\u009B").text() == "\uFFFD[2J\uFFFD\uFFFD\n");
  CellGrid written({5, 1});
  CHECK(written.write({0, 0}, "a\n\xFF\u202E\0b"s) == 5);
  CHECK(written.text() == "a\uFFFD\uFFFD\uFFFDb\n");
  for (const char32_t character : {0, 0x1B, 0x7F, 0x9B, 0x301, 0x202E, 0xD800, 0x7FFFFFFF}) {
    CellGrid grid({2, 1}, {character});
    grid.set_cell({0, 0}, {character});
    CHECK(grid.text() == "\uFFFD\uFFFD\n");
  }
}

TEST_CASE("grids stack, with clipping and a transparent character") {
  CellGrid screen({5, 3}, {U'.', red, blue});
  const CellGrid ring = CellGrid::from_text("###\n# #\n###");
  screen.place({-1, -1}, ring, U' ');
  screen.place({3, 1}, ring);
  CHECK(screen.text() == ".#...\n##.##\n...# \n");
  CHECK(screen.cell({1, 0}).background == blue);

  const CellGrid before = screen;
  for (const int far : {INT_MIN, INT_MAX - 1, INT_MAX}) {
    screen.place({far, 0}, ring);
    screen.place({0, far}, ring);
    screen.write({far, 0}, "飞碟");
    screen.set_cell({far, 0}, {U'飞'});
    screen.fill({far, 0, INT_MAX, 1}, {U'飞'});
  }
  CHECK(screen == before);
}

TEST_CASE("a grid placed on itself reads as it was") {
  CellGrid grid = CellGrid::from_text("abcd");
  grid.place({1, 0}, grid);
  CHECK(grid.text() == "aabc\n");
}

TEST_CASE("a wide character takes two cells, and becomes a space where it would be halved") {
  CellGrid grid({6, 1}, {U'.'});
  CHECK(grid.write({-1, 0}, "一二三四") == 8);
  CHECK(grid.text() == " 二三 \n");
  grid.set_cell({2, 0}, {U'飞'});
  CHECK(grid.text() == "  飞  \n");
  grid.place({-1, 0}, CellGrid::from_text("一ab"));
  CHECK(grid.text() == " ab   \n");
  grid.fill({-1, 0, 5, 1}, {U'飞'});
  CHECK(grid.text() == " 飞   \n");
}

TEST_CASE("no drawing leaves half of a wide character") {
  Random random(1);
  CellGrid grid({9, 2});
  const CellGrid icon = CellGrid::from_text("飞 x飞\n 飞飞");
  for (int round = 0; round < 3000; ++round) {
    const Point at = {random.between(-4, 9), random.between(-1, 2)};
    const Cell cell = {random.pick(std::array{U'飞', U'x', Cell::right_half})};
    switch (random.between(0, 3)) {
      case 0:
        grid.set_cell(at, cell);
        break;
      case 1:
        grid.fill({at.x, at.y, random.between(0, 6), 2}, cell);
        break;
      case 2:
        grid.write(at, "飞x飞");
        break;
      default:
        grid.place(at, icon, random.pick(std::array{U' ', U'飞'}));
    }
    REQUIRE_FALSE_MESSAGE(has_a_lone_half(grid), "round ", round);
  }
}

TEST_CASE("the null presenter keeps what a text screen would show") {
  const auto presenter = open_cell_presenter({.name = "null", .size = {24, 32}});
  REQUIRE(presenter->grid_size() == Size{3, 2});
  presenter->present(CellGrid({9, 9}, {U'x'}));
  presenter->present(CellGrid::from_text("ab飞"));
  const CellGrid& cells = dynamic_cast<NullPresenter&>(*presenter).cells();
  CHECK(cells.text() == "ab \n   \n");
  CHECK(cells.cell({0, 0}).background == Color{0, 0, 0});
}

TEST_CASE("a window's presenter is refused for cells, with the names of those that show them") {
#ifdef _WIN32
  const std::string window = "gdi";
#else
  const std::string window = "sdl";
#endif
  try {
    open_cell_presenter({.name = window});
    FAIL("it opened");
  } catch (const Error& error) {
    const std::string message = error.what();
    CHECK(message.ends_with("null"));
    CHECK(message.find(window, message.find("These can")) == std::string::npos);
  }
}
