// The arithmetic, exhaustively where that is small enough, and against outside definitions.
#include <cmath>

#include "draws.hpp"
#include "model.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

/// A 256x256 surface whose pixel (x, y) has the bits `raw(x, y)`.
Surface table(Format format,
              const std::function<std::uint32_t(std::uint32_t, std::uint32_t)>& raw) {
  Surface surface({256, 256}, format);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      set_raw_pixel(surface, {x, y}, raw(x, y));
    }
  }
  return surface;
}

/// Every value in each colour channel, beside every alpha.
Surface every_color_and_alpha(Format format) {
  return table(format,
               [](auto x, auto y) { return x | (255 - x) << 8 | (x ^ 85) << 16 | y << 24; });
}

Surface every_565(Format format = Format::rgb565) {
  return table(format, [](auto x, auto y) { return x | y << 8; });
}

void check_against_model(const Surface& dst, const View& source, const BlitOptions& options) {
  Surface expected = dst;
  model::blit(expected, {0, 0}, source, options);
  on_every_target([&] {
    Surface actual = dst;
    blit(actual, {0, 0}, source, options);
    INFO(source.format(), " onto ", dst.format(), ": ", describe(options));
    REQUIRE(difference(actual, expected) == "");
  });
}

void check_copy(const View& source, Format to, bool dither = false) {
  check_against_model(Surface(source.size(), to), source, {.blend = Blend::copy, .dither = dither});
}

/// W3C Compositing and Blending, in real numbers: the premultiplied result of a separable blend.
double w3c(Blend blend, double s, double d, double sa, double da) {
  const double cs = sa > 0 ? s / sa : 0;
  const double cb = da > 0 ? d / da : 0;
  const double mixed = blend == Blend::multiply  ? cs * cb
                       : blend == Blend::screen  ? cs + cb - cs * cb
                       : blend == Blend::darken  ? std::min(cs, cb)
                       : blend == Blend::lighten ? std::max(cs, cb)
                                                 : std::abs(cs - cb);
  return s * (1 - da) + d * (1 - sa) + sa * da * mixed;
}

}  // namespace

TEST_CASE("every colour at every alpha premultiplies and divides back exactly") {
  check_copy(every_color_and_alpha(Format::rgba32), Format::bgra32_premul);
  check_copy(every_color_and_alpha(Format::bgra32_premul), Format::rgba32);
}

TEST_CASE("every 565 value widens exactly, and every channel value narrows exactly") {
  for (const Format format : {Format::rgb565, Format::rgb565_swapped}) {
    check_copy(every_565(format), Format::bgra32_premul);
    check_copy(every_color_and_alpha(Format::bgrx32), format);
  }
}

TEST_CASE("every channel value dithers as the model says at every phase") {
  const Surface ramp =
      table(Format::bgrx32, [](auto x, auto y) { return (x / 4 + y / 4 % 4 * 64) * 0x010101; });
  check_copy(ramp, Format::rgb565, true);
}

TEST_CASE("dither keeps a colour's average, and leaves alone what 565 holds exactly") {
  for (int value = 0; value < 256; ++value) {
    const auto grey = static_cast<std::uint8_t>(value);
    const Surface cell =
        convert(solid({4, 4}, {grey, grey, grey}), Format::rgb565, {.dither = true});
    int red = 0;
    for (int i = 0; i < 16; ++i) {
      red += cell.pixel({i % 4, i / 4}).r;
    }
    REQUIRE(std::abs(red / 16.0 - value) < 1);
  }
  const Surface exact = convert(every_565(), Format::bgrx32);
  CHECK(difference(convert(exact, Format::rgb565, {.dither = true}), every_565()) == "");
}

TEST_CASE("every alpha goes over every destination value exactly") {
  const Surface alphas = table(Format::bgra32_premul,
                               [](auto /*x*/, auto y) { return y << 24 | y << 16 | y / 2 << 8; });
  check_against_model(
      table(Format::bgra32_premul, [](auto x, auto /*y*/) { return x * 0x01010101; }), alphas, {});
  check_against_model(
      table(Format::rgb565, [](auto x, auto /*y*/) { return x % 32 | x % 64 << 5 | x / 8 << 11; }),
      alphas, {});
}

TEST_CASE("every opacity scales every channel value exactly") {
  const Surface source = every_color_and_alpha(Format::bgra32_premul);
  for (int opacity = 0; opacity < 256; ++opacity) {
    for (const Format format : {Format::bgra32_premul, Format::rgb565}) {
      check_against_model(Surface({256, 1}, format), source.sub({0, opacity, 256, 1}),
                          {.opacity = static_cast<std::uint8_t>(opacity)});
    }
  }
}

TEST_CASE("each blend equals the model on every pair of channel values, even impossible ones") {
  const Surface dst = table(Format::bgra32_premul, [](auto x, auto y) {
    return y | y << 8 | x << 16 | (y % 2 == 0 ? 255 : (x * 7 + y * 3) % 256) << 24;
  });
  for (const Blend blend : all_blends) {
    check_against_model(dst, every_color_and_alpha(Format::bgra32_premul), {.blend = blend});
  }
}

TEST_CASE("the colour blends are W3C Compositing's, correctly rounded") {
  Random random(8);
  const Surface source = random.picture({4000, 1}, Format::bgra32_premul);
  const Surface dst = convert(every_color_and_alpha(Format::bgra32), Format::bgra32_premul);
  for (const Blend blend :
       {Blend::multiply, Blend::screen, Blend::darken, Blend::lighten, Blend::difference}) {
    INFO(blend);
    double worst = 0;
    for (int x = 0; x < source.width(); ++x) {
      const Rect under = {random.between(0, 255), random.between(0, 255), 1, 1};
      Surface result(dst.sub(under));
      blit(result, {-x, 0}, source, {.blend = blend});
      const auto byte = [](std::uint32_t raw, int n) { return (raw >> 8 * n & 255) / 255.0; };
      const std::uint32_t s = raw_pixel(source, {x, 0});
      const std::uint32_t d = raw_pixel(dst, under.position());
      for (int n = 0; n < 4; ++n) {
        const double real =
            w3c(n == 3 ? Blend::screen : blend, byte(s, n), byte(d, n), byte(s, 3), byte(d, 3));
        worst = std::max(worst, 255 * std::abs(byte(raw_pixel(result, {0, 0}), n) - real));
      }
    }
    CHECK(worst <= 0.5);
  }
}
