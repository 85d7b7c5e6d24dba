// Pixels as character cells, which the terminal and the console share.
#include "text_screen/half_blocks.hpp"
#include "screens.hpp"

using namespace softblit;
using namespace softblit::test;
using detail::HalfBlocks;

namespace {

CellGrid drawn_whole(const View& frame, Size grid) {
  CellGrid screen(grid, {.background = {0, 0, 0}});
  HalfBlocks(frame.size(), grid).draw(screen, frame, std::array{frame.bounds()});
  return screen;
}

}  // namespace

TEST_CASE("a frame that fits a text screen is centred at a whole-number scale") {
  const Surface frame = Random(1).picture({7, 5}, Format::rgb565);
  CHECK(difference(pixels_of(drawn_whole(frame, {30, 9})),
                   expected_screen(frame, {30, 18}, {4, 1}, 3)) == "");
  const HalfBlocks blocks(frame.size(), {30, 9});
  CHECK(blocks.to_frame({4 + 3 * 6, 2}) == Point{6, 1});
  CHECK(blocks.to_frame({3, 0}) == Point{-1, -1});
}

TEST_CASE("a frame too large for a text screen is shrunk, and keeps its shape") {
  Surface frame({640, 480}, Format::bgrx32);
  fill(frame, {0, 0, 320, 480}, {255, 0, 0});
  fill(frame, {320, 0, 320, 480}, {0, 0, 255});
  Surface expected({80, 48}, Format::bgrx32);
  fill(expected, {8, 0, 32, 48}, {255, 0, 0});
  fill(expected, {40, 0, 32, 48}, {0, 0, 255});
  CHECK(difference(pixels_of(drawn_whole(frame, {80, 24})), expected) == "");

  frame = Surface({5000, 1}, Format::bgrx32);
  fill(frame, frame.bounds(), {9, 9, 9});
  CHECK(pixels_of(drawn_whole(frame, {1, 1})).pixel({0, 0}) == Color{9, 9, 9});
}

TEST_CASE("a thin line in a shrunk frame is as bright wherever it lies") {
  for (int x = 0; x < 8; ++x) {
    Surface frame({16, 16}, Format::bgrx32);
    fill(frame, {x, 0, 1, 16}, {128, 128, 128});
    const Surface shown = pixels_of(drawn_whole(frame, {2, 1}));
    CHECK(shown.pixel({0, 0}) == Color{128 / 8, 128 / 8, 128 / 8});
    CHECK(shown.pixel({1, 0}) == Color{0, 0, 0});
  }
}

TEST_CASE("redrawing the damaged cells gives the same screen as redrawing them all") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Size grid = {random.between(1, 24), random.between(1, 9)};
    Surface frame = random.picture({random.between(1, 40), random.between(1, 30)}, Format::bgrx32);
    CellGrid screen(grid, {.background = {0, 0, 0}});
    HalfBlocks blocks(frame.size(), grid);
    blocks.draw(screen, frame, std::array{frame.bounds()});

    const Rect damage =
        intersect(frame.bounds(), {random.between(0, frame.width() - 1),
                                   random.between(0, frame.height() - 1), random.between(1, 9), 3});
    random.paint(frame.sub(damage));
    blocks.draw(screen, frame, std::array{damage});
    INFO("round ", round);
    REQUIRE(difference(pixels_of(screen), pixels_of(drawn_whole(frame, grid))) == "");
  }
}
