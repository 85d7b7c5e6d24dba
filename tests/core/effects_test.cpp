// Grades, flashes, outlines and palette tricks.
#include <climits>

#include "scenes.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

Color model_grade(Color color, const Grade& how) {
  const int luma = (77 * color.r + 150 * color.g + 29 * color.b + 128) / 256;
  for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
    int c = model::mul(color.*channel, 255 - how.greyscale) + model::mul(luma, how.greyscale);
    c = std::min(model::mul(c, how.multiply.*channel) + how.add.*channel, 255);
    c = std::max(c - how.subtract.*channel, 0);
    color.*channel = how.curves.empty() ? static_cast<std::uint8_t>(c) : how.curves[c].*channel;
  }
  return color;
}

Grade random_grade(Random& random) {
  const auto maybe = [&](Color otherwise) { return random.one_in(2) ? random.color() : otherwise; };
  return {maybe({0, 0, 0}).r,
          maybe({255, 255, 255}),
          maybe({0, 0, 0}),
          maybe({0, 0, 0}),
          random.one_in(3) ? random.palette() : Palette(),
          random.one_in(3)};
}

}  // namespace

TEST_CASE("a grade equals the model on every target") {
  Random random(30);
  for (const Format format : all_formats) {
    for (int round = 0; round < 60; ++round) {
      const Size size = round == 0   ? Size{2100, 3}
                        : round == 1 ? Size{90, 70}
                                     : random_size(random);
      const GuardedPicture picture(random, size, format, random.palette());
      const Point at = random_position(random, size, size);
      const Rect area = {at.x, at.y, size.w, size.h};
      const Grade how = random_grade(random);
      INFO(area, " of ", format);
      const auto expected = [&](const MutView& dst) {
        const MutView part = dst.sub(area);
        Surface colors(part.size(), Format::rgba32);
        model::blit(colors, {0, 0}, part, {.blend = Blend::copy});
        for (int i = 0; i < part.width() * part.height(); ++i) {
          const Point pixel = {i % part.width(), i / part.width()};
          colors.set_pixel(pixel, model_grade(colors.pixel(pixel), how));
        }
        model::blit(part, {0, 0}, colors, {.blend = Blend::copy, .dither = how.dither});
      };
      require_same(
          random, picture, [&](const MutView& dst) { grade(dst, area, how); }, expected);
    }
  }
}

TEST_CASE("a graded palette has the colours that graded pixels would") {
  Random random(31);
  const Palette palette = random.palette();
  const Grade how = {200, {255, 128, 64}, {9, 0, 30}};
  const Palette result = graded(palette, how);
  REQUIRE(result.size() == palette.size());
  for (std::size_t i = 0; i < palette.size(); ++i) {
    CHECK(result[i] == model_grade(palette[i], how));
  }
  CHECK(graded(Palette(), how).empty());
}

TEST_CASE("a fade goes from no change to the colour itself") {
  const auto faded = [](std::uint8_t amount) {
    return graded({{200, 100, 0, 77}}, Grade::fade({0, 0, 255, amount}))[0];
  };
  CHECK(faded(0) == Color{200, 100, 0, 77});
  CHECK(faded(128) == Color{100, 50, 128, 77});
  CHECK(faded(255) == Color{0, 0, 255, 77});
}

TEST_CASE("a flash keeps the source's alpha, and a silhouette keeps only that") {
  const Surface source = row_of({{200, 0, 0}, {0, 200, 0, 51}, {9, 9, 9, 0}});
  Surface dst({3, 1}, Format::rgba32);
  blit(dst, {0, 0}, source, {.flash = {255, 255, 255, 51}});
  CHECK(difference(dst, row_of({{211, 51, 51}, {50, 210, 50, 51}, {0, 0, 0, 0}})) == "");
  dst = solid({3, 1}, {255, 255, 255});
  blit(dst, {0, 0}, Sprite(source), silhouette({0, 0, 0, 100}));
  CHECK(difference(dst, row_of({{155, 155, 155}, {235, 235, 235}, {255, 255, 255}})) == "");
}

TEST_CASE("another palette or remap recolours a sprite without copying it") {
  Surface source({2, 1}, Format::index8, {{255, 0, 255}, {255, 0, 0}, {0, 0, 255}});
  set_raw_pixel(source, {1, 0}, 1);
  const Sprite sprite(source, {.key = Key::color({255, 0, 255})});
  const std::size_t bytes = sprite.memory_bytes();
  Surface dst({4, 1}, Format::rgba32);
  blit(dst, {0, 0}, sprite, {.palette = {{1, 1, 1}, {0, 255, 0}}});
  blit(dst, {2, 0}, sprite, {.remap = IndexMap(std::array<std::uint8_t, 2>{2, 2})});
  CHECK(difference(dst, row_of({{0, 0, 0, 0}, {0, 255, 0}, {0, 0, 0, 0}, {0, 0, 255}})) == "");
  CHECK(sprite.memory_bytes() == bytes);
}

TEST_CASE("cycling moves a range of entries round") {
  const Color a = {1, 0, 0}, b = {2, 0, 0}, c = {3, 0, 0}, d = {4, 0, 0};
  const Palette palette = {a, b, c, d};
  CHECK(cycled(palette, 1, 3, 1) == Palette{a, d, b, c});
  CHECK(cycled(palette, 1, 3, -1) == Palette{a, c, d, b});
  CHECK(cycled(palette, 0, 4, INT_MIN) == palette);
  CHECK_THROWS_WITH_AS(cycled(palette, 2, 3, 1), doctest::Contains("palette of 4"), Error);
}

TEST_CASE("an outline equals the model on every target") {
  for_random_scenes(32, 10, [](Random& random, Scene& s) {
    const View& source = s.source.view();
    const Sprite sprite(source, {.key = s.options.key});
    const bool use_sprite = random.one_in(2);
    const Color color = random.color();
    const Size size = oriented(source.size(), s.options.orient);
    const auto covers = [&](int x, int y) {
      const Point from = {x - s.at.x, y - s.at.y};
      return Rect{0, 0, size.w, size.h}.contains(from) &&
             model::read(source, from, s.options).value_or(model::Texel{}).premultiplied[3] >= 128;
    };
    BlitOptions paint = s.options;
    paint.flash = {0, 0, 0, 0};
    for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
      paint.tint.*channel =
          static_cast<std::uint8_t>(model::mul(color.*channel, paint.tint.*channel));
    }
    require_same(
        random, s.dst,
        [&](const MutView& dst) {
          use_sprite ? draw_outline(dst, s.at, sprite, color, s.options)
                     : draw_outline(dst, s.at, source, color, s.options);
        },
        [&](const MutView& dst) {
          for (int i = 0; i < dst.width() * dst.height(); ++i) {
            const int x = i % dst.width();
            const int y = i / dst.width();
            if (!covers(x, y) &&
                (covers(x - 1, y) || covers(x + 1, y) || covers(x, y - 1) || covers(x, y + 1))) {
              model::put(dst, {x, y}, {{255, 255, 255, 255}}, paint);
            }
          }
        });
  });
}

TEST_CASE("the outline of a sprite that is off the surface still shows where it reaches in") {
  for (const Format format : all_formats) {
    Surface expected({4, 4}, format);
    Surface dst = expected;
    expected.set_pixel({0, 0}, {255, 255, 255});
    const Sprite square(solid({2, 2}, {255, 0, 0}));
    draw_outline(dst, {-1, -2}, square, {255, 255, 255});
    draw_outline(dst, {INT_MIN, INT_MAX}, square, {255, 255, 255});
    CHECK(difference(dst, expected) == "");
  }
}
