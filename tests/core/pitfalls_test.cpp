// Small inputs that other libraries have got wrong, each tried on every path that could.
#include <climits>

#include "draws.hpp"
#include "support/colors.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

constexpr std::array eight_bit_channels = {Format::bgra32, Format::bgra32_premul, Format::bgrx32,
                                           Format::rgba32, Format::rgba32_premul, Format::bgr24,
                                           Format::rgb24};

/// Every way to draw one colour over the whole of a surface.
std::vector<Draw> ways_to_draw(Color color, Size size) {
  std::vector<Draw> ways = {[=](const MutView& dst) { fill(dst, dst.bounds(), color); }};
  const auto add = [&](const Surface& source, const BlitOptions& options) {
    ways.emplace_back([=](const MutView& dst) { blit(dst, {0, 0}, source, options); });
    ways.emplace_back([=](const MutView& dst) { blit(dst, {0, 0}, Sprite(source), options); });
  };
  for (const Format format :
       {Format::bgra32, Format::bgra32_premul, Format::rgba32, Format::rgba32_premul}) {
    add(solid(size, color, format), {});
  }
  const Color opaque = {color.r, color.g, color.b};
  add(Surface(size, Format::index8, {color}), {});
  add(solid(size, color, Format::alpha8), {.tint = opaque});
  add(solid(size, opaque, Format::bgrx32), {.opacity = color.a});
  return ways;
}

void check_over(Color color, const Surface& before, Color result) {
  const Surface expected = solid(before.size(), result, before.format());
  int number = 0;
  for (const Draw& draw : ways_to_draw(color, before.size())) {
    INFO("way ", number, " onto ", before.size(), " ", before.format());
    on_every_target([&] {
      Surface dst = before;
      draw(dst);
      REQUIRE(difference(dst, expected) == "");
    });
    ++number;
  }
}

}  // namespace

TEST_CASE("half black over white rounds to 127") {
  for (const Format format : eight_bit_channels) {
    check_over({0, 0, 0, 128}, solid({5, 2}, white, format), {127, 127, 127});
  }
}

TEST_CASE("the last pixels of a row blend once, at every width") {
  for (int width = 1; width <= 67; ++width) {
    for (const Format format : eight_bit_channels) {
      check_over({255, 255, 0, 128}, solid({width, 2}, white, format), {255, 255, 127});
    }
    check_over({255, 255, 0, 128}, solid({width, 2}, white, Format::rgb565), {255, 255, 127});
  }
}

TEST_CASE("a transparent destination takes the colour undarkened") {
  for (const Format format : {Format::rgba32, Format::bgra32}) {
    check_over({255, 0, 0, 128}, Surface({19, 1}, format), {255, 0, 0, 128});
    check_over({255, 0, 0, 128}, solid({19, 1}, {255, 0, 0, 128}, format), {255, 0, 0, 192});
  }
}

TEST_CASE("faint white over black 565 is 0x3186") {
  for (const Draw& draw : ways_to_draw({255, 255, 255, 50}, {35, 1})) {
    on_every_target([&] {
      Surface dst({35, 1}, Format::rgb565);
      draw(dst);
      CHECK(raw_pixel(dst, {0, 0}) == 0x3186);
      CHECK(raw_pixel(dst, {34, 0}) == 0x3186);
    });
  }
}

TEST_CASE("red in rgb565_swapped is the bytes F8 00") {
  for (const Draw& draw : ways_to_draw({255, 0, 0}, {1, 1})) {
    Surface dst({1, 1}, Format::rgb565_swapped);
    draw(dst);
    CHECK(dst.row(0)[0] == std::byte{0xF8});
    CHECK(dst.row(0)[1] == std::byte{0x00});
  }
}

TEST_CASE("converting keyed 565 makes exactly the keyed pixels transparent") {
  Surface source({3, 1}, Format::rgb565);
  set_raw_pixel(source, {0, 0}, 0x840F);
  set_raw_pixel(source, {1, 0}, 0x8410);
  set_raw_pixel(source, {2, 0}, 0x8411);
  // All three colours are stored as 0x8410.
  for (const Color key : {Color{132, 130, 132}, Color{128, 128, 128}, Color{135, 131, 135}}) {
    for (const Format format : all_formats) {
      if (has_alpha(format)) {
        const Surface result = convert(source, format, {.key = Key::color(key)});
        INFO(format);
        CHECK(result.pixel({0, 0}).a == 255);
        CHECK(result.pixel({1, 0}).a == 0);
        CHECK(result.pixel({2, 0}).a == 255);
      }
    }
  }
}

TEST_CASE("of two palette entries of one colour, a key by index hides one and by colour both") {
  Surface source({2, 1}, Format::index8, {white, white});
  set_raw_pixel(source, {1, 0}, 1);
  for (const Format format : all_formats) {
    INFO(format);
    const Surface blank({2, 1}, format);
    for (const auto& [key, second] :
         {std::pair(Key::index(0), white), std::pair(Key::color(white), blank.pixel({1, 0}))}) {
      Surface viewed = blank;
      Surface encoded = blank;
      blit(viewed, {0, 0}, source, {.key = key});
      blit(encoded, {0, 0}, Sprite(source, {.key = key}));
      CHECK(viewed.pixel({0, 0}) == blank.pixel({0, 0}));
      CHECK(viewed.pixel({1, 0}) == second);
      CHECK(difference(encoded, viewed) == "");
    }
  }
}

TEST_CASE("building a sprite leaves its source as it was, and does not borrow it") {
  Random random(10);
  for (const Format format : all_formats) {
    const Surface before = random.picture({40, 9}, format);
    Surface source = before;
    const Sprite sprite(source, {.key = random_key(random, source)});
    CHECK(difference(source, before) == "");

    Surface first({40, 9}, Format::bgra32);
    Surface second = first;
    blit(first, {0, 0}, sprite);
    random.paint(source);
    source = {};
    blit(second, {0, 0}, sprite);
    CHECK(difference(second, first) == "");
  }
}

TEST_CASE("extreme positions and sizes draw only what is inside") {
  const Surface source = solid({400, 70}, white);
  const Sprite sprite(source);
  const Surface blank({500, 8}, Format::bgrx32);
  Surface dst = blank;
  for (const Point at : {Point{384, -2147483583}, Point{INT_MIN, 0}, Point{INT_MAX, 0},
                         Point{0, INT_MAX}, Point{INT_MAX - 399, 1}, Point{INT_MIN, INT_MIN}}) {
    blit(dst, at, source);
    blit(dst, at, sprite);
    fill(dst, {at.x, at.y, 400, 70}, white);
  }
  fill(dst, {INT_MIN, INT_MIN, INT_MAX, INT_MAX}, white);
  fill(dst, {5, 5, INT_MIN, INT_MIN}, white);
  CHECK(difference(dst, blank) == "");

  fill(dst, {-5, -5, INT_MAX, INT_MAX}, white);
  CHECK(difference(dst, solid(dst.size(), white, dst.format())) == "");
  CHECK(dst.sub({498, 6, INT_MAX, INT_MAX}).size() == Size{2, 2});
}
