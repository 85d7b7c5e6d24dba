#include <thread>

#include "draws.hpp"
#include "support/allocations.hpp"

using namespace softblit;
using namespace softblit::test;

TEST_CASE("drawing again allocates nothing") {
  Random random(13);
  for (const Format from : all_formats) {
    for (const Format to : all_formats) {
      const Surface source = random.picture({300, 3}, from);
      Surface dst = random.picture({300, 3}, to);
      const BlitOptions options = random_options(random, source);
      Sprite sprite;
      REQUIRE(allocations_during([&] { sprite = Sprite(source); }) > 0);
      const auto draw = [&] {
        blit(dst, {0, 0}, source, options);
        blit(dst, {0, 0}, sprite, options);
        blit(dst, {1, 0}, dst, {.blend = options.blend});
        blit_scaled(dst, {0, 0, 99, 3}, sprite, options);
        blit_rotated(dst, {9, 1}, {30}, source, {.filter = Filter::bilinear});
        grade(dst, dst.bounds(), {.greyscale = 9});
        fill(dst, dst.bounds(), options.tint, options.blend);
      };
      draw();
      CHECK(allocations_during(draw) == 0);
    }
  }
}

TEST_CASE("a sprite's size follows its visible pixels") {
  for (const Format format : {Format::rgba32, Format::index8}) {
    Surface source({1000, 1000}, format, {{0, 0, 0, 0}, {1, 2, 3}});
    fill(source, {300, 300, 200, 200}, {1, 2, 3});
    const Sprite sprite(source);
    const std::size_t visible = 200 * 200 * bytes_per_pixel(format);
    const std::size_t at_first = sprite.memory_bytes();
    CHECK(at_first > visible);
    CHECK(at_first < visible + 8000);

    Surface dst({1000, 1000}, Format::rgb565);
    blit(dst, {0, 0}, sprite);
    CHECK(sprite.memory_bytes() - at_first == (format == Format::index8 ? 0 : 200 * 200 * 2));
  }
}

TEST_CASE("two threads may draw one sprite on neighbouring pixels") {
  Random random(14);
  for (const Format format : {Format::bgrx32, Format::rgb565, Format::rgb24, Format::index8}) {
    const Surface source = random.picture({333, 40}, Format::rgba32);
    Surface expected = random.picture({333, 40}, format);
    Surface dst(expected.size(), format, Palette(expected.palette().colors()));
    blit(dst, {0, 0}, expected, {.blend = Blend::copy});
    blit(expected, {0, 0}, source);

    const Sprite sprite(source);
    std::thread left([&] { blit(dst.sub({0, 0, 101, 40}), {0, 0}, sprite); });
    blit(dst.sub({101, 0, 999, 40}), {-101, 0}, sprite);
    left.join();
    CHECK(difference(dst, expected) == "");
  }
}
