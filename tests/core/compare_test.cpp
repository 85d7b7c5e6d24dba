#include <algorithm>
#include <climits>
#include <cmath>
#include <sstream>

#include "support/colors.hpp"
#include "support/pictures.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

constexpr Color black = {0, 0, 0};

Surface plain(Size size, Color color) {
  Surface picture(size, Format::rgba32);
  fill(picture, picture.bounds(), color, Blend::copy);
  return picture;
}

Comparison compare_colors(Color a, Color b, const CompareOptions& options = {}) {
  return compare(plain({1, 1}, a), plain({1, 1}, b), options);
}

/// A clear alpha8 pixel is black once it is converted.
Color straight_color(const View& view, Point at) {
  const Color color = view.pixel(at);
  return view.format() == Format::alpha8 && color.a == 0 ? Color{0, 0, 0, 0} : color;
}

int model_delta(const View& expected, const View& actual, Point at, const CompareOptions& options) {
  if (!expected.bounds().contains(at) || !actual.bounds().contains(at)) {
    return expected.bounds().contains(at) || actual.bounds().contains(at) ? 255 : 0;
  }
  if (std::ranges::any_of(options.ignore, [&](Rect area) { return area.contains(at); })) {
    return 0;
  }
  const Color a = straight_color(expected, at);
  const Color b = straight_color(actual, at);
  const int color = std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
  if (options.ignore_alpha) {
    return color;
  }
  return std::max(a.a == 0 || b.a == 0 ? 0 : color, std::abs(a.a - b.a));
}

void check_against_model(const View& expected, const View& actual, const CompareOptions& options) {
  const Surface picture = diff_picture(expected, actual, options);
  Comparison model = {.expected_size = expected.size(), .actual_size = actual.size()};
  int wrongly_painted = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const int delta = model_delta(expected, actual, {x, y}, options);
      model.max_delta = std::max(model.max_delta, delta);
      if (delta > options.tolerance) {
        ++model.different_pixels;
        model.bounds = unite(model.bounds, {x, y, 1, 1});
      }
      wrongly_painted += (picture.pixel({x, y}) == red) != (delta > options.tolerance) ? 1 : 0;
    }
  }
  model.equal = expected.size() == actual.size() && model.different_pixels <= options.max_pixels;
  CHECK(compare(expected, actual, options) == model);
  CHECK(wrongly_painted == 0);
}

/// Black on the left and white on the right, with a column of `edge` between them.
Surface soft_edge(std::uint8_t edge) {
  Surface picture = plain({9, 9}, white);
  fill(picture, {0, 0, 4, 9}, black);
  fill(picture, {4, 1, 1, 7}, {edge, edge, edge});
  return picture;
}

std::string text_of(const Comparison& comparison) {
  std::ostringstream text;
  text << comparison;
  return text.str();
}

}  // namespace

TEST_CASE("comparison equals the model between any two formats, on every SIMD target") {
  Random random(3);
  for (const std::string_view target : simd_targets()) {
    force_simd_target(target);
    for (int round = 0; round < 300; ++round) {
      const Format format = random.pick(all_formats);
      const Format other = random.one_in(3) ? format : random.pick(all_formats);
      INFO(target, " round ", round, ": ", format, " and ", other);
      const Size size = {random.between(1, random.one_in(20) ? 600 : 70), random.between(1, 8)};
      const auto area = [&] {
        return Rect{random.between(-3, size.w), random.between(-3, size.h), random.between(0, 40),
                    random.between(0, 6)};
      };
      const Surface expected = random.picture(size, format);
      Surface actual = convert(expected, other);
      random.paint(actual.sub(area()));
      CompareOptions options = {.tolerance = random.one_in(2) ? 0 : random.between(0, 254),
                                .max_pixels = random.between(0, 20),
                                .ignore_alpha = random.one_in(4)};
      std::generate_n(std::back_inserter(options.ignore), random.between(0, 2), area);
      const auto cropped = [&](const View& view) {
        return random.one_in(8) ? view.sub(area()) : view;
      };
      const View left = cropped(expected);
      check_against_model(left, cropped(actual), options);
    }
  }
  force_simd_target(simd_targets().front());
}

TEST_CASE("opaque white differs from transparent white, even perceptually") {
  CHECK_FALSE(compare_colors(white, {255, 255, 255, 0}));
  CHECK_FALSE(compare_colors(white, {255, 255, 255, 0}, {.threshold = 0.1}));
  CHECK_FALSE(compare_colors(black, {0, 0, 0, 0}, {.threshold = 0.1}));
  CHECK(compare_colors(white, {255, 255, 255, 0}, {.ignore_alpha = true, .threshold = 0}));
}

TEST_CASE("the colour under alpha 0 counts only when alpha is ignored") {
  CHECK(compare_colors({1, 2, 3, 0}, {200, 100, 50, 0}));
  CHECK(compare_colors({1, 2, 3, 0}, {200, 100, 50, 0}, {.ignore_alpha = true}).max_delta == 199);
  CHECK_FALSE(compare_colors({1, 2, 3, 1}, {2, 2, 3, 1}));
}

TEST_CASE("the same indices with other colours differ") {
  CHECK_FALSE(compare(Surface({4, 4}, Format::index8, {red}), Surface({4, 4}, Format::index8)));
}

TEST_CASE("no budget or ignored area makes different sizes equal") {
  const CompareOptions anything = {.max_pixels = 1000, .ignore = {{0, 0, INT_MAX, INT_MAX}}};
  CHECK_FALSE(compare(plain({4, 4}, red), plain({4, 5}, red), anything));
}

TEST_CASE("the perceptual threshold is a distance in YIQ") {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    Color a = random.color();
    Color b = random.color();
    a.a = b.a = 255;
    const double dr = a.r - b.r;
    const double dg = a.g - b.g;
    const double db = a.b - b.b;
    const double y = 0.2989 * dr + 0.5866 * dg + 0.1145 * db;
    const double i = 0.5960 * dr - 0.2742 * dg - 0.3218 * db;
    const double q = 0.2115 * dr - 0.5226 * dg + 0.3111 * db;
    const double distance = std::sqrt((0.5053 * y * y + 0.299 * i * i + 0.1957 * q * q) / 35215);
    INFO(a, " and ", b);
    CHECK(compare_colors(a, b, {.threshold = std::min(distance * 1.005, 1.0)}));
    CHECK(compare_colors(a, b, {.threshold = distance * 0.995}).equal == (a == b));
  }
}

TEST_CASE("a perceptual comparison passes over an anti-aliased edge, but not a speck") {
  const Surface expected = soft_edge(80);
  Surface actual = soft_edge(170);
  CHECK(compare(expected, actual, {.threshold = 0.1}));
  CHECK(compare(expected, actual, {.threshold = 0.1, .count_antialiased = true}).different_pixels ==
        7);

  actual.set_pixel({7, 4}, {170, 170, 170});
  CHECK(compare(expected, actual, {.threshold = 0.1}).bounds == Rect{7, 4, 1, 1});
  const Surface picture = diff_picture(expected, actual, {.threshold = 0.1});
  CHECK(picture.pixel({4, 4}) == Color{255, 200, 0});
  CHECK(picture.pixel({7, 4}) == red);
}

TEST_CASE("a diff picture fades the original, and tints what is ignored") {
  const Surface edge = soft_edge(128);
  const Surface picture = diff_picture(edge, edge, {.ignore = {{8, 0, 1, 1}, {8, 0, 1, 1}}});
  CHECK(picture.pixel({0, 0}) == Color{192, 192, 192});
  CHECK(picture.pixel({7, 0}) == white);
  CHECK(picture.pixel({8, 0}) == Color{200, 220, 255});
}

TEST_CASE("a comparison prints what it found") {
  CHECK(text_of(compare(soft_edge(10), soft_edge(10))) == "no pixel differs");
  CHECK(text_of(compare(soft_edge(10), soft_edge(50))) ==
        "7 pixels differ by up to 40, within 1x7 at (4, 1)");
  CHECK(text_of(compare(soft_edge(10), plain({2, 3}, red))) == "the size is 2x3 and should be 9x9");
}

TEST_CASE("comparison options out of range are errors") {
  CHECK_THROWS_WITH_AS(compare_colors(red, red, {.tolerance = 256}),
                       "tolerance is 256, and must be from 0 to 255", Error);
  CHECK_THROWS_AS(compare_colors(red, red, {.tolerance = -1}), Error);
  CHECK_THROWS_AS(compare_colors(red, red, {.max_pixels = -1}), Error);
  CHECK_THROWS_AS(compare_colors(red, red, {.threshold = 10}), Error);
  CHECK_THROWS_AS(compare_colors(red, red, {.threshold = NAN}), Error);
}
