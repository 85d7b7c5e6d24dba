#include <cmath>

#include "draws.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

/// Smooth in all three channels, with tens of thousands of colours.
Surface rainbow() {
  Surface surface({256, 256}, Format::rgba32);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
      surface.set_pixel({x, y}, {byte(x), byte(y), byte(255 - (x + y) / 2)});
    }
  }
  return surface;
}

/// The root mean square error of red, green and blue, between means over cells of that size.
double error_between(const View& a, const View& b, int cell = 1) {
  double total = 0;
  for (int y = 0; y < a.height(); y += cell) {
    for (int x = 0; x < a.width(); x += cell) {
      for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
        double gap = 0;
        for (int i = 0; i < cell * cell; ++i) {
          const Point at = {x + i % cell, y + i / cell};
          gap += a.pixel(at).*channel - b.pixel(at).*channel;
        }
        total += gap * gap / (cell * cell);
      }
    }
  }
  return std::sqrt(total / (3.0 * a.width() * a.height()));
}

}  // namespace

TEST_CASE("straight alpha that stays straight loses nothing, hidden colour included") {
  const Surface source = row_of({{1, 2, 3, 0}, {200, 100, 50, 1}, {201, 100, 50, 1}, {9, 9, 9}});
  for (const Format through : {Format::bgra32, Format::rgba32, Format::index8}) {
    CHECK(difference(convert(convert(source, through), Format::rgba32), source) == "");
  }
}

TEST_CASE("a picture of at most 256 colours becomes index8 exactly") {
  Random random(11);
  for (int round = 0; round < 40; ++round) {
    const Surface source = convert(random.picture({64, 20}, Format::index8), Format::rgba32);
    const Surface indexed = convert(source, Format::index8, {.dither = round % 2 == 0});
    CHECK(difference(convert(indexed, Format::rgba32), source) == "");
  }
}

TEST_CASE("hidden colours give way before visible ones do") {
  Surface source = rainbow();
  for (int y = 1; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      source.set_pixel({x, y}, {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0, 0});
    }
  }
  const Surface indexed = convert(source.sub({0, 0, 255, 256}), Format::index8);
  CHECK(error_between(indexed.sub({0, 0, 255, 1}), source) == 0);
  CHECK(indexed.pixel({7, 7}).a == 0);
}

TEST_CASE("a built palette comes close to the best for a smooth picture") {
  // The colours lie on a plane. A 16x16 grid on it errs by 16 / sqrt(12) = 4.6 in red and green and
  // by 3.3 in blue, which is 4.2 in all.
  const Surface source = rainbow();
  const Surface indexed = convert(source, Format::index8);
  CHECK(indexed.palette().size() == 256);
  CHECK(error_between(indexed, source) < 4.4);
}

TEST_CASE("a built palette keeps transparent pixels transparent and opaque ones opaque") {
  Surface source = rainbow();
  fill(source, {0, 0, 3, 1}, {0, 0, 0, 0}, Blend::copy);
  const Surface indexed = convert(source, Format::index8, {.max_colors = 16});
  CHECK(indexed.palette().size() == 16);
  CHECK(indexed.pixel({2, 0}).a == 0);
  CHECK(std::ranges::count(indexed.palette(), 255, &Color::a) == 15);
  CHECK_THROWS_WITH_AS(build_palette(source, 1), doctest::Contains("from 2 to 256"), Error);
}

TEST_CASE("error diffusion keeps the average colour of an area") {
  const Surface source = rainbow();
  const Surface plain = convert(source, Format::index8, {.palette = Palette::standard()});
  const Surface diffused =
      convert(source, Format::index8, {.dither = true, .palette = Palette::standard()});
  CHECK(diffused.palette() == Palette::standard());
  CHECK(error_between(diffused, source, 8) < error_between(plain, source, 8) / 4);
}

TEST_CASE("with no alpha, keyed pixels keep the key's value and no other pixel gets it") {
  const Color magenta = {255, 0, 255};
  const Surface source = row_of({magenta, {254, 1, 254}, {0, 255, 0}}, Format::rgb24);
  for (const Format format : {Format::rgb565, Format::rgb565_swapped}) {
    const Surface result = convert(source, format, {.key = Key::color(magenta), .dither = false});
    CHECK(difference(result, row_of({magenta, {255, 0, 247}, {0, 255, 0}}, format)) == "");
  }

  Surface twins({2, 1}, Format::index8, {{9, 9, 0}, {9, 9, 0}});
  set_raw_pixel(twins, {1, 0}, 1);
  for (const Format format : {Format::bgrx32, Format::bgr24, Format::rgb24}) {
    const Surface result = convert(twins, format, {.key = Key::index(0)});
    CHECK(difference(result, row_of({{9, 9, 0}, {9, 9, 1}}, format)) == "");
  }
}

TEST_CASE("a converted picture is keyed in the same places by the same colour") {
  Random random(12);
  for (const Format from : all_formats) {
    for (const Format to : all_formats) {
      const Surface source = random.picture({50, 4}, from);
      Color color = source.pixel({3, 1});
      color.a = 255;
      const Key key = Key::color(color);
      const Surface result = convert(source, to, {.key = key, .dither = random.one_in(2)});
      Surface keyed = solid(source.size(), {}, Format::alpha8);
      Surface keyed_after = keyed;
      blit(keyed, {0, 0}, source, {.blend = Blend::copy, .opacity = 0, .key = key});
      INFO(from, " to ", to);
      if (has_alpha(to)) {
        blit(keyed, {0, 0}, result, {.blend = Blend::mask});
        CHECK(difference(keyed, Surface(source.size(), Format::alpha8)) == "");
      } else {
        blit(keyed_after, {0, 0}, result, {.blend = Blend::copy, .opacity = 0, .key = key});
        CHECK(difference(keyed_after, keyed) == "");
      }
    }
  }
}

TEST_CASE("index8 keeps its indices, and a key makes its entry transparent") {
  Surface source({2, 1}, Format::index8, {{1, 1, 1}, {2, 2, 2}, {3, 3, 3}});
  set_raw_pixel(source, {0, 0}, 2);
  const Surface result = convert(source, Format::index8, {.key = Key::color({3, 3, 3})});
  CHECK(difference(result, source) == "");
  CHECK(result.palette() == Palette({{1, 1, 1}, {2, 2, 2}, {3, 3, 3, 0}}));
}

TEST_CASE("error diffusion into 565 keeps the average colour of an area") {
  const Surface source = solid({64, 64}, {101, 103, 3});
  const Surface diffused = convert(source, Format::rgb565, {.diffuse = true});
  CHECK(error_between(convert(source, Format::rgb565), source, 32) > 2);
  CHECK(error_between(diffused, source, 32) < 0.2);
}
