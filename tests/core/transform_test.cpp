// Scaling, turning, tiling and panels.
#include <climits>
#include <cmath>
#include <numbers>

#include "scenes.hpp"
#include "support/colors.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

using model::Texel;

/// The source at a position in 256ths of a pixel from the first pixel's centre.
Texel bilinear(const View& source, std::int64_t x, std::int64_t y, const BlitOptions& options) {
  const Size size = oriented(source.size(), options.orient);
  const auto u = static_cast<int>(std::clamp<std::int64_t>(x, 0, (size.w - 1) * 256));
  const auto v = static_cast<int>(std::clamp<std::int64_t>(y, 0, (size.h - 1) * 256));
  const auto tap = [&](int right, int down) {
    const Point at = {std::min(u / 256 + right, size.w - 1), std::min(v / 256 + down, size.h - 1)};
    return model::read(source, at, options).value_or(Texel{}).premultiplied;
  };
  const auto mix = [](model::Channels a, model::Channels b, int share) {
    for (int i = 0; i < 4; ++i) {
      a[i] = (a[i] * (256 - share) + b[i] * share + 128) / 256;
    }
    return a;
  };
  return {mix(mix(tap(0, 0), tap(1, 0), u % 256), mix(tap(0, 1), tap(1, 1), u % 256), v % 256)};
}

/// Draws whatever `sample` gives for each pixel of `area`.
void model_draw(const MutView& dst, Rect area, const BlitOptions& options,
                const std::function<std::optional<Texel>(std::int64_t, std::int64_t)>& sample) {
  const Rect visible = intersect(area, dst.bounds());
  for (int y = visible.y; y < visible.bottom(); ++y) {
    for (int x = visible.x; x < visible.right(); ++x) {
      if (const auto texel = sample(std::int64_t{x} - area.x, std::int64_t{y} - area.y)) {
        model::put(dst, {x, y}, *texel, options);
      }
    }
  }
}

void model_scaled(const MutView& dst, Rect to, const View& source, const BlitOptions& options) {
  const Size size = oriented(source.size(), options.orient);
  model_draw(dst, to, options, [&](std::int64_t x, std::int64_t y) -> std::optional<Texel> {
    const std::int64_t across = (2 * x + 1) * size.w;
    const std::int64_t down = (2 * y + 1) * size.h;
    if (options.filter == Filter::bilinear) {
      return bilinear(source, (across * 256 + to.w) / (2LL * to.w) - 128,
                      (down * 256 + to.h) / (2LL * to.h) - 128, options);
    }
    return model::read(
        source, {static_cast<int>(across / (2LL * to.w)), static_cast<int>(down / (2LL * to.h))},
        options);
  });
}

/// A matrix whose inverse is exact in binary, so that real arithmetic is the model.
struct ExactMatrix {
  ExactMatrix(Random& random, Size source, Size dst) {
    const auto eighths = [&](int most) { return random.between(-8 * most, 8 * most) / 8.0; };
    const auto power = [&] { return std::ldexp(random.one_in(3) ? -1 : 1, random.between(-2, 2)); };
    const Affine steps[] = {
        Affine::translation(eighths(2) - random.between(0, source.w),
                            eighths(2) - random.between(0, source.h)),
        Affine::scaling(power(), power()),
        {1, eighths(1), 0, 0, 1, 0},
        {1, 0, 0, eighths(1), 1, 0},
        Affine::translation(random.between(0, dst.w), random.between(0, dst.h))};
    for (const Affine& step : steps) {
      forward = forward.then(step);
    }
  }

  std::optional<Texel> sample(const View& source, double x, double y,
                              const BlitOptions& options) const {
    const Affine& m = forward;
    const double determinant = m.xx * m.yy - m.xy * m.yx;
    const double u = (m.yy * (x - m.dx) - m.xy * (y - m.dy)) / determinant;
    const double v = (m.xx * (y - m.dy) - m.yx * (x - m.dx)) / determinant;
    const Size size = oriented(source.size(), options.orient);
    if (u < 0 || v < 0 || u >= size.w || v >= size.h) {
      return std::nullopt;
    }
    if (options.filter == Filter::bilinear) {
      return bilinear(source, std::llround(u * 256) - 128, std::llround(v * 256) - 128, options);
    }
    return model::read(source, {static_cast<int>(u), static_cast<int>(v)}, options);
  }

  Affine forward;
};

Rect random_target(Random& random, const Scene& scene) {
  const Size dst = scene.dst.view().size();
  const Size source = scene.source.view().size();
  if (random.one_in(20)) {
    return {-random.between(0, 1 << 29), -random.between(0, 1 << 29), INT_MAX, INT_MAX};
  }
  const int factor = random.between(1, 4);
  const Size size = random.one_in(3)
                        ? Size{source.w * factor, source.h * factor}
                        : Size{random.between(1, dst.w * 2), random.between(1, dst.h * 2)};
  const Point at = random_position(random, size, dst);
  return {at.x, at.y, size.w, size.h};
}

/// One letter for each pixel, from its red.
std::string letters(const View& view) {
  std::string text;
  for (int y = 0; y < view.height(); ++y) {
    text += y == 0 ? "" : " ";
    for (int x = 0; x < view.width(); ++x) {
      text += static_cast<char>(view.pixel({x, y}).r);
    }
  }
  return text;
}

Surface from_letters(int width, std::string_view text, Format format = Format::rgba32) {
  std::vector<Color> greys(256);
  for (int i = 0; i < 256; ++i) {
    greys[i].r = static_cast<std::uint8_t>(i);
  }
  Surface surface({width, static_cast<int>(text.size()) / width}, format, Palette(greys));
  for (int i = 0; i < static_cast<int>(text.size()); ++i) {
    surface.set_pixel({i % width, i / width}, greys[text[i]]);
  }
  return surface;
}

/// What `draw` makes of the letters, which must be the same for each kind of source.
template <class Draw>
std::string drawn(Size size, int width, std::string_view text, Draw draw) {
  std::vector<std::string> results;
  for (const Format format : {Format::rgba32, Format::bgrx32, Format::rgb24, Format::index8}) {
    const Surface source = from_letters(width, text, format);
    Surface viewed = solid(size, {'.', 0, 0});
    Surface encoded = viewed;
    draw(viewed.view(), source.view());
    draw(encoded.view(), Sprite(source));
    results.insert(results.end(), {letters(viewed), letters(encoded)});
  }
  CHECK(std::ranges::count(results, results[0]) == results.size());
  return results[0];
}

}  // namespace

TEST_CASE("a scaled blit equals the model on every target") {
  for_random_scenes(20, 40, [](Random& random, Scene& s) {
    s.options.filter = random.one_in(2) ? Filter::nearest : Filter::bilinear;
    const Rect to = random_target(random, s);
    INFO("to ", to, ": ", describe(s.options));
    require_same(
        random, s.dst,
        [&](const MutView& dst) { blit_scaled(dst, to, s.source.view(), s.options); },
        [&](const MutView& dst) { model_scaled(dst, to, s.source.view(), s.options); });
  });
}

TEST_CASE("pictures of several tiles scale and turn as the model says") {
  Random random(21);
  for (int round = 0; round < 60; ++round) {
    const auto size = [&] {
      return random.one_in(4) ? Size{random.between(2000, 2300), 3}
                              : Size{random.between(1, 300), random.between(1, 150)};
    };
    const GuardedPicture source(random, size(), random.pick(all_formats), random.palette());
    const GuardedPicture picture(random, size(), Format::bgra32_premul, {});
    BlitOptions options = random_options(random, source.view());
    options.orient = random.pick(all_orients);
    options.filter = round % 3 == 0 ? Filter::bilinear : Filter::nearest;
    const Size to =
        round % 3 == 1 ? oriented(source.view().size(), options.orient) : picture.view().size();
    INFO(source.view().size(), " ", source.view().format(), " to ", to, ": ", describe(options));
    require_same(
        random, picture,
        [&](const MutView& dst) {
          blit_scaled(dst, {0, 0, to.w, to.h}, source.view(), options);
        },
        [&](const MutView& dst) {
          model_scaled(dst, {0, 0, to.w, to.h}, source.view(), options);
        });
  }
}

TEST_CASE("a blit through a matrix equals the model on every target") {
  for_random_scenes(22, 24, [](Random& random, Scene& s) {
    s.options.filter = random.one_in(2) ? Filter::nearest : Filter::bilinear;
    const View& source = s.source.view();
    const ExactMatrix matrix(random, oriented(source.size(), s.options.orient),
                             s.dst.view().size());
    INFO(describe(s.options));
    require_same(
        random, s.dst,
        [&](const MutView& dst) { blit_affine(dst, matrix.forward, source, s.options); },
        [&](const MutView& dst) {
          model_draw(dst, dst.bounds(), s.options, [&](std::int64_t x, std::int64_t y) {
            return matrix.sample(source, x + 0.5, y + 0.5, s.options);
          });
        });
  });
}

TEST_CASE("a tiled fill equals the model on every target") {
  for_random_scenes(23, 16, [](Random& random, Scene& s) {
    const View& source = s.source.view();
    const Size size = oriented(source.size(), s.options.orient);
    const Rect area = random_target(random, s);
    const Point scroll = {random.pick(std::array{0, 7, -300, INT_MIN}),
                          random.pick(std::array{0, -1, INT_MAX})};
    const auto wrap = [](std::int64_t value, int period) {
      return static_cast<int>((value % period + period) % period);
    };
    require_same(
        random, s.dst,
        [&](const MutView& dst) { blit_tiled(dst, area, scroll, source, s.options); },
        [&](const MutView& dst) {
          model_draw(dst, area, s.options, [&](std::int64_t x, std::int64_t y) {
            return model::read(source, {wrap(x + scroll.x, size.w), wrap(y + scroll.y, size.h)},
                               s.options);
          });
        });
  });
}

TEST_CASE("a transformed sprite equals its view, and clipping moves nothing") {
  for_random_scenes(24, 30, [](Random& random, Scene& s) {
    s.options.filter = random.one_in(2) ? Filter::nearest : Filter::bilinear;
    const View& view = s.source.view();
    // Only a view's copy of straight alpha is lossless.
    if (s.options.blend == Blend::copy || s.options.blend >= Blend::bit_and) {
      s.options.opacity = std::min<std::uint8_t>(s.options.opacity, 254);
    }
    const Rect to = random_target(random, s);
    const Rotation rotation = {random.between(-3600, 3600) / 7.0, {}, random.between(3, 30) / 10.0};
    const Insets borders = {random.between(-1, 9), random.between(0, 3), random.between(0, 9),
                            random.between(0, 3)};
    const int verb = random.between(0, 3);
    const auto draw = [&](const MutView& dst, Point offset, const auto& source) {
      const Rect area = moved(to, offset);
      const Point pivot = {s.dst.view().width() / 2 + offset.x, 2 + offset.y};
      verb == 0   ? blit_scaled(dst, area, source, s.options)
      : verb == 1 ? blit_rotated(dst, pivot, rotation, source, s.options)
      : verb == 2 ? blit_tiled(dst, area, {3, 1}, source, s.options)
                  : blit_nine_slice(dst, area, borders, source, s.options);
    };
    Surface whole(s.dst.view());
    draw(whole, {0, 0}, view);

    const Rect clip = {random.between(0, whole.width() / 2), random.between(0, whole.height() / 2),
                       9999, 9999};
    draw(s.dst.view().sub(clip), {-clip.x, -clip.y}, Sprite(view, {.key = s.options.key}));
    INFO("verb ", verb, " to ", to, ": ", describe(s.options));
    REQUIRE(difference(s.dst.view().sub(clip), whole.sub(clip)) == "");
  });
}

TEST_CASE("each orient lays the picture down as its name says") {
  const std::string_view expected[] = {"123 456", "321 654",  "456 123",  "41 52 63",
                                       "654 321", "36 25 14", "14 25 36", "63 52 41"};
  for (const Orient orient : all_orients) {
    CHECK(drawn(oriented({3, 2}, orient), 3, "123456", [&](const MutView& dst, const auto& source) {
            blit(dst, {0, 0}, source, {.orient = orient});
          }) == expected[static_cast<int>(orient)]);
  }
}

TEST_CASE("nearest scaling samples pixel centres, clipped or not") {
  for (const auto& [first, expected] : {std::pair(0, "AAABBBBCCC"), std::pair(5, "BBCCC")}) {
    const Rect to = {-first, 0, 10, 1};
    CHECK(drawn({10 - first, 1}, 3, "ABC", [&](const MutView& dst, const auto& source) {
            blit_scaled(dst, to, source);
          }) == expected);
  }
}

TEST_CASE("white beside transparent or keyed black filters to white, never to grey") {
  for (const Format format : all_formats) {
    const Surface source = convert(row_of({white, {0, 0, 0, 0}}), format);
    const BlitOptions options = {
        .key = has_alpha(format) ? std::nullopt : std::optional(Key::color({0, 0, 0})),
        .filter = Filter::bilinear};
    Surface scaled({1, 1}, Format::rgba32);
    Surface sheared = scaled;
    blit_scaled(scaled, {0, 0, 1, 1}, source, options);
    blit_affine(sheared, Affine::scaling(0.5, 1), source, options);
    CHECK(scaled.pixel({0, 0}) == Color{255, 255, 255, 128});
    CHECK(sheared.pixel({0, 0}) == Color{255, 255, 255, 128});
  }
}

TEST_CASE("a cell of an atlas takes nothing from its neighbours") {
  Surface atlas = solid({60, 60}, {255, 0, 0});
  const Rect cell = {20, 20, 20, 20};
  fill(atlas, cell, {0, 0, 255});
  Surface dst = solid({90, 90}, {0, 0, 255});
  blit_scaled(dst, {0, 0, 77, 53}, atlas.sub(cell), {.filter = Filter::bilinear});
  blit_rotated(dst, {45, 45}, {33, {}, 2.5}, atlas.sub(cell), {.filter = Filter::bilinear});
  CHECK(difference(dst, solid({90, 90}, {0, 0, 255})) == "");
}

TEST_CASE("rotation is clockwise about the pivot, and quarter turns are exact") {
  for (const Filter filter : {Filter::nearest, Filter::bilinear}) {
    for (const double degrees : {90, 450, -270}) {
      CHECK(drawn({4, 4}, 3, "123456", [&](const MutView& dst, const auto& source) {
              blit_rotated(dst, {2, 2}, {degrees, Point{1, 0}}, source, {.filter = filter});
            }) == ".... 41.. 52.. 63..");
    }
  }
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    const Affine matrix = Affine::rotation(degrees);
    REQUIRE(std::abs(matrix.xx - std::cos(degrees * std::numbers::pi / 180)) < 1e-14);
    REQUIRE(std::abs(matrix.yx - std::sin(degrees * std::numbers::pi / 180)) < 1e-14);
  }
}

TEST_CASE("a panel keeps its corners, stretches the rest, and shrinks borders that do not fit") {
  const auto panel = [](Size size) {
    return drawn(size, 4, "abcdefghijkl", [&](const MutView& dst, const auto& source) {
      blit_nine_slice(dst, dst.bounds(), {2, 1, 1, 1}, source);
    });
  };
  CHECK(panel({6, 4}) == "abcccd efgggh efgggh ijkkkl");
  CHECK(panel({3, 2}) == "abd ijl");
  CHECK(panel({2, 2}) == "bd jl");
}

TEST_CASE("absurd matrices and positions are safe") {
  const GuardedPicture source = [] {
    Random random(25);
    return GuardedPicture(random, {40, 30}, Format::bgrx32, {});
  }();
  const Surface blank({64, 64}, Format::rgba32);
  Surface dst = blank;
  for (const Filter filter : {Filter::nearest, Filter::bilinear}) {
    for (const double bad : {0.0, 1e-300, 1e-12, double{NAN}, double{INFINITY}}) {
      blit_affine(dst, Affine::scaling(bad, 1), source.view(), {.filter = filter});
      blit_rotated(dst, {9, 9}, {30, {}, bad}, source.view(), {.filter = filter});
    }
    for (const Point at : {Point{INT_MAX, 0}, Point{INT_MIN, INT_MIN}, Point{5, INT_MAX - 9}}) {
      blit_rotated(dst, at, {30}, source.view(), {.filter = filter});
      blit_nine_slice(dst, {at.x, at.y, INT_MAX, INT_MAX}, Insets::all(INT_MAX), source.view());
      blit(dst, at, source.view(), {.orient = Orient::rotate_cw});
    }
    blit_rotated(dst, {9, 9}, {NAN}, source.view(), {.filter = filter});
  }
  CHECK(difference(dst, blank) == "");

  // One source pixel, a hundred million times as large.
  blit_affine(dst, Affine::translation(-7.5, -3.5).then(Affine::scaling(1e8, 1e8)), source.view());
  CHECK(difference(dst, solid(dst.size(), source.view().pixel({7, 3}))) == "");
}
