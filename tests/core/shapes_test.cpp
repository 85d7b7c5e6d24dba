#include <climits>
#include <sstream>

#include "draws.hpp"
#include "shapes_model.hpp"
#include "support/allocations.hpp"
#include "support/colors.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

void for_each_pixel(Rect area, const std::function<void(Point)>& visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      visit({x, y});
    }
  }
}

Surface coverage_of(Size size, const Draw& draw) {
  Surface mask(size, Format::alpha8);
  draw(mask);
  return mask;
}

/// A row at a time: '#' where it is covered, '.' where it is not, and '+' in between.
std::string sketch(Size size, const Draw& draw) {
  const Surface mask = coverage_of(size, draw);
  std::string text;
  for_each_pixel(mask.bounds(), [&](Point p) {
    text += p.x == 0 && p.y != 0 ? " " : "";
    text += raw_pixel(mask, p) == 255 ? '#' : raw_pixel(mask, p) == 0 ? '.' : '+';
  });
  return text;
}

/// Empty if no pixel is more than `tolerance` levels from what `expected` gives, from 0 to 1.
std::string mismatch(const View& mask, double tolerance,
                     const std::function<double(Point)>& expected) {
  std::ostringstream text;
  for_each_pixel(mask.bounds(), [&](Point p) {
    const double wanted = 255 * expected(p);
    if (std::abs(raw_pixel(mask, p) - wanted) > tolerance && text.tellp() == 0) {
      text << p << " is " << raw_pixel(mask, p) << ", not " << wanted;
    }
  });
  return text.str();
}

/// Sometimes wider than the strips in which shapes are drawn, or taller than a batch of runs.
Size random_canvas(Random& random) {
  return random.one_in(25)   ? Size{random.between(2050, 4500), random.between(1, 4)}
         : random.one_in(10) ? Size{random.between(1, 12), random.between(70, 200)}
                             : Size{random.between(1, 70), random.between(1, 30)};
}

Point random_point(Random& random, Size canvas) {
  return {random.between(-10, canvas.w + 10), random.between(-10, canvas.h + 10)};
}

Rect random_area(Random& random, Size canvas) {
  const int most = random.one_in(4) ? 6 : INT_MAX;
  return {random.between(-canvas.w / 2, canvas.w / 2), random.between(-canvas.h / 2, canvas.h / 2),
          random.between(0, std::min(canvas.w + 20, most)),
          random.between(0, std::min(canvas.h + 20, most))};
}

int random_width(Random& random) {
  return random.one_in(2) ? random.between(1, 3) : random.between(1, random.one_in(4) ? 60 : 9);
}

ShapeOptions random_shape_options(Random& random) {
  const BlitOptions usual = random_options(random, solid({1, 1}, white));
  return {usual.blend,          usual.opacity,    usual.tint,
          random_width(random), random.one_in(2), usual.dither};
}

/// A rounded rectangle or an ellipse, filled or not.
struct RandomBox {
  RandomBox(Random& random, Size canvas)
      : area(random_area(random, canvas)),
        radius(random.one_in(2) ? std::optional(random.between(0, 12)) : std::nullopt),
        filled(random.one_in(3)) {}

  model::Box model() const {
    const int round = std::min({2 * radius.value_or(0), area.w, area.h});
    return {area, radius ? Size{round, round} : area.size()};
  }

  void draw(const MutView& dst, Color color, const ShapeOptions& options) const {
    if (radius) {
      (filled ? fill_rounded_rect : stroke_rounded_rect)(dst, area, *radius, color, options);
    } else {
      (filled ? fill_ellipse : stroke_ellipse)(dst, area, color, options);
    }
  }

  Rect area;
  std::optional<int> radius;
  bool filled;
};

/// Checks random boxes against `expected`, whose last argument is 0 for a filled one.
void check_boxes(int rounds, bool antialias, double tolerance,
                 double (*expected)(const model::Box&, Point, int width)) {
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    const Size canvas = random_canvas(random);
    const RandomBox box(random, canvas);
    const int width = box.filled ? 0 : random_width(random);
    INFO(box.area, " with corners of ", box.model().round, ", width ", width);
    const Surface mask = coverage_of(canvas, [&](const MutView& dst) {
      box.draw(dst, white, {.stroke_width = width, .antialias = antialias});
    });
    REQUIRE(mismatch(mask, tolerance, [&](Point p) { return expected(box.model(), p, width); }) ==
            "");
  }
}

/// Calls `check` for every format, with every blend and then with more of the common ones.
void for_random_destinations(
    const std::function<void(Random&, const GuardedPicture&, const ShapeOptions&)>& check) {
  Random random(2);
  for (const Format format : all_formats) {
    for (std::size_t round = 0; round < 6 * all_blends.size(); ++round) {
      const GuardedPicture dst(random, random_canvas(random), format,
                               format == Format::index8 ? random.palette() : Palette());
      ShapeOptions options = random_shape_options(random);
      if (round % 2 == 0) {
        options.blend = all_blends[round / 2 % all_blends.size()];
      }
      INFO(format, ", ", options.blend, ", round ", round);
      check(random, dst, options);
    }
  }
}

/// Near zero, near a limit of int, or anywhere.
int wild_int(Random& random) {
  const int small = random.between(0, 40);
  const int any = random.between(-32768, 32767) * 65536 + random.between(0, 65535);
  return random.pick(std::array{small, small, -small, INT_MAX - small, INT_MIN + small, any});
}

/// Draws a shape made of any numbers that `number` gives, and records it too.
void draw_any_shape(Random& random, const std::function<int()>& number, const MutView& dst,
                    DrawList& list) {
  const ShapeOptions options = {.stroke_width = random.one_in(3) ? number() : random_width(random),
                                .antialias = random.one_in(2)};
  const Rect area = {number(), number(), number(), number()};
  const Point to = {number(), number()};
  const auto both = [&](auto draw, auto record, const auto&... arguments) {
    draw(dst, arguments..., options);
    (list.*record)(arguments..., options);
  };
  switch (random.between(0, 7)) {
    case 0:
      return both(fill_rounded_rect, &DrawList::fill_rounded_rect, area, to.x, white);
    case 1:
      return both(stroke_rounded_rect, &DrawList::stroke_rounded_rect, area, to.x, white);
    case 2:
      return both(fill_ellipse, &DrawList::fill_ellipse, area, white);
    case 3:
      return both(stroke_ellipse, &DrawList::stroke_ellipse, area, white);
    case 4:
      return both(fill_circle, &DrawList::fill_circle, to, area.w, white);
    case 5:
      return both(stroke_circle, &DrawList::stroke_circle, to, area.w, white);
    case 6:
      return both(draw_line, &DrawList::draw_line, area.position(), to, white);
    default:
      return both(fill_gradient, &DrawList::fill_gradient, area,
                  Gradient{{number(), number()}, to, white, {0, 0, 0, 9}});
  }
}

}  // namespace

TEST_CASE("a crisp box has the pixels whose centres are inside it") {
  check_boxes(1500, false, 0, [](const model::Box& box, Point p, int width) -> double {
    return width == 0 ? box.holds(p) : box.outline_holds(p, width);
  });
}

TEST_CASE("a smooth box covers each pixel by the share of its area that is inside") {
  check_boxes(400, true, 2, [](const model::Box& box, Point p, int width) {
    return box.coverage(p) - (width == 0 ? 0 : box.inset(width).coverage(p));
  });
}

TEST_CASE("a line has the pixels of its formula, from either end") {
  Random random(3);
  for (int round = 0; round < 1500; ++round) {
    const Size canvas = random_canvas(random);
    const Point from = random_point(random, canvas);
    const Point other = random_point(random, canvas);
    const Point to = {random.one_in(10) ? from.x : other.x, random.one_in(10) ? from.y : other.y};
    const int width = random.one_in(3) ? 1 : random_width(random);
    const ShapeOptions options = {.stroke_width = width, .antialias = random.one_in(2)};
    INFO(from, " to ", to, ", width ", width, ", smooth ", options.antialias);
    const auto line = [&](Point a, Point b) {
      return coverage_of(canvas, [&](const MutView& dst) { draw_line(dst, a, b, white, options); });
    };
    const Surface mask = line(from, to);
    REQUIRE(difference(line(to, from), mask) == "");
    const auto expected = [&](Point p) -> double {
      const auto [side, end] = model::depths_in_line(from, to, width, p);
      if (options.antialias) {
        return std::clamp(side + 0.5, 0.0, 1.0) * std::clamp(end + 0.5, 0.0, 1.0);
      }
      if (width == 1) {
        return model::thin_line_holds(from, to, p);
      }
      const bool on_the_edge = std::abs(std::min(side, end)) < 1e-9;
      return on_the_edge ? raw_pixel(mask, p) != 0 : std::min(side, end) > 0;
    };
    REQUIRE(mismatch(mask, 0.6, expected) == "");
  }
}

TEST_CASE("a shape blends each pixel that it covers once, and leaves the others alone") {
  for_random_destinations([](Random& random, const GuardedPicture& picture, ShapeOptions options) {
    const Size canvas = picture.view().size();
    const RandomBox box(random, canvas);
    const std::array ends = {random_point(random, canvas), random_point(random, canvas)};
    const bool is_line = random.one_in(3);
    const auto draw = [&](const MutView& dst, Color color, const ShapeOptions& how) {
      is_line ? draw_line(dst, ends[0], ends[1], color, how) : box.draw(dst, color, how);
    };
    const bool crisp = options.blend == Blend::copy || options.blend >= Blend::bit_and;
    const Surface mask = coverage_of(canvas, [&](const MutView& dst) {
      draw(dst, white,
           {.stroke_width = options.stroke_width, .antialias = options.antialias && !crisp});
    });
    const Color color = random.color();
    require_same(
        random, picture, [&](const MutView& dst) { draw(dst, color, options); },
        [&](const MutView& dst) {
          for_each_pixel(dst.bounds(), [&](Point p) {
            model::ink(dst, p, static_cast<int>(raw_pixel(mask, p)), color, options);
          });
        });
  });
}

TEST_CASE("a gradient equals the model on every target and format") {
  for_random_destinations([](Random& random, const GuardedPicture& picture, ShapeOptions options) {
    const Size canvas = picture.view().size();
    const Rect area = random_area(random, canvas);
    Gradient gradient = {random_point(random, canvas), random_point(random, canvas), random.color(),
                         random.color()};
    gradient.to = {random.one_in(3) ? gradient.from.x : gradient.to.x,
                   random.one_in(3) ? gradient.from.y : gradient.to.y};
    require_same(
        random, picture, [&](const MutView& dst) { fill_gradient(dst, area, gradient, options); },
        [&](const MutView& dst) {
          for_each_pixel(intersect(area, dst.bounds()), [&](Point p) {
            model::put(dst, p, {model::gradient_at(gradient, p, options)},
                       {.blend = options.blend, .dither = options.dither});
          });
        });
  });
}

TEST_CASE("a gradient has its own colours at its ends, and does not darken as it fades") {
  Surface row({7, 1}, Format::rgba32);
  fill_gradient(row, row.bounds(), {{1, 0}, {5, 0}, {200, 0, 40}, {0, 100, 80}});
  CHECK(difference(row, row_of({{200, 0, 40},
                                {200, 0, 40},
                                {150, 25, 50},
                                {100, 50, 60},
                                {50, 75, 70},
                                {0, 100, 80},
                                {0, 100, 80}})) == "");
  fill_gradient(row, row.bounds(), {{0, 0}, {6, 0}, white, {0, 0, 0, 0}}, {.blend = Blend::copy});
  CHECK(row.pixel({2, 0}) == Color{255, 255, 255, 170});
}

TEST_CASE("any shape gives the same pixels when it is recorded, moved or clipped") {
  Random random(4);
  Renderer renderer;
  DrawList list;
  int seen = 0;
  for (int round = 0; round < 6000; ++round) {
    const bool wild = random.one_in(2);
    const auto number = [&] { return wild ? wild_int(random) : random.between(-15, 50); };
    const Point offset = wild ? Point{} : Point{number(), number()};
    list.clear();
    list.set_offset(offset);
    const Surface blank({70, 70}, Format::alpha8);
    Surface whole = blank;
    draw_any_shape(random, number, whole, list);

    const Rect part = {random.between(0, 30), random.between(0, 30), random.between(1, 40),
                       random.between(1, 40)};
    INFO("round ", round);
    for (const Rect area : {whole.bounds(), part}) {
      Surface recorded(area.size(), Format::alpha8);
      renderer.render(recorded, list, area.position() + offset);
      REQUIRE(difference(recorded, whole.sub(area)) == "");
    }
    seen += wild && !difference(whole, blank).empty() ? 1 : 0;
  }
  CHECK(seen > 100);
}

TEST_CASE("shapes as large as an int allows are exact where they show") {
  for (const bool antialias : {false, true}) {
    const ShapeOptions options = {.antialias = antialias};
    CHECK(sketch({4, 4}, [&](const MutView& dst) {
            draw_line(dst, {INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, white, options);
          }) == (antialias ? "#+.. +#+. .+#+ ..+#" : "#... .#.. ..#. ...#"));
    CHECK(sketch({3, 3}, [&](const MutView& dst) {
            stroke_circle(dst, {1, INT_MAX}, INT_MAX - 1, white, options);
          }) == "... ### ...");
    CHECK(sketch({3, 2}, [&](const MutView& dst) {
            fill_circle(dst, {INT_MIN + 1, 0}, INT_MAX, white, options);
          }) == "#.. #..");
  }
  CHECK(sketch({4, 2}, [](const MutView& dst) {
          draw_line(dst, {INT_MIN + 4, 0}, {INT_MAX, 1}, white);
        }) == "##.. ..##");
}

TEST_CASE("a circle reaches its radius each way from its centre") {
  CHECK(sketch({7, 7}, [](const MutView& dst) {
          stroke_circle(dst, {3, 3}, 3, white);
        }) == "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..");
  CHECK(sketch({3, 1}, [](const MutView& dst) { fill_circle(dst, {1, 0}, 0, white); }) == ".#.");
}

TEST_CASE("a shape with no size or no stroke draws nothing") {
  CHECK(sketch({3, 2}, [](const MutView& dst) {
          fill_circle(dst, {1, 1}, -1, white);
          fill_ellipse(dst, {2, 0, -2, 2}, white);
          fill_gradient(dst, {0, 0, 3, 0}, {});
          for (const int width : {0, -1, INT_MIN}) {
            stroke_rect(dst, dst.bounds(), white, {.stroke_width = width});
            draw_line(dst, {0, 0}, {2, 1}, white, {.stroke_width = width});
          }
        }) == "... ...");
}

TEST_CASE("shapes allocate nothing") {
  for (const Format format : {Format::rgb565, Format::bgrx32}) {
    Surface dst({200, 100}, format);
    for (const bool antialias : {false, true}) {
      const ShapeOptions options = {.stroke_width = 3, .antialias = antialias, .dither = true};
      CHECK(allocations_during([&] {
              fill_gradient(dst, dst.bounds(), {{0, 0}, {99, 9}, white, {}}, options);
              draw_line(dst, {4, 6}, {180, 90}, white, options);
              fill_ellipse(dst, dst.bounds(), white, options);
              stroke_rounded_rect(dst, dst.bounds(), 20, white, options);
            }) == 0);
    }
  }
}
