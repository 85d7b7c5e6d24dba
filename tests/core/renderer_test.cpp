#include <filesystem>
#include <string>
#include <type_traits>

#include "random_frames.hpp"
#include "support/allocations.hpp"

namespace softblit::test {
namespace {

constexpr Color red = {255, 0, 0};
constexpr Color green = {0, 255, 0};
constexpr Color blue = {0, 0, 255};

/// Two tiles wide and two high.
constexpr Size wide_frame = {2100, 80};

Surface rendered(const DrawList& list, Size size) {
  Surface frame(size, Format::bgrx32);
  Renderer().render(frame, list);
  return frame;
}

/// Enough opaque discs to cover a wide frame many times.
std::vector<Step> crowd(Random& random, int count) {
  std::vector<Step> steps;
  for (const int side : {12, 64, 150}) {
    const Sprite sprite(disc(side, {random.channel(), random.channel(), random.channel()}));
    for (int i = 0; i < count / 3; ++i) {
      const Point at = {random.between(-side, wide_frame.w), random.between(-side, wide_frame.h)};
      steps.push_back({[=](const MutView& dst, Point /*offset*/) { blit(dst, at, sprite); },
                       [=](DrawList& list) { list.blit(at, sprite); },
                       {.z = random.between(0, 999)}});
    }
  }
  return steps;
}

TEST_CASE("a rendered list equals its calls made one by one") {
  Random random(61);
  DrawList list;
  std::vector<Renderer> renderers;
  for (const Culling culling : {Culling::automatic, Culling::always, Culling::never}) {
    for (const int threads : {1, 2, 5}) {
      renderers.emplace_back(RendererOptions{threads, culling});
    }
  }
  for (const Format format : all_formats) {
    for (const Size size : {wide_frame, Size{90, 70}}) {
      const Surface start = random.picture(size, format);
      StepMaker maker(random, size, start.palette());
      const std::vector<Step> steps = maker.many(size == wide_frame ? 300 : 40);
      Surface expected = start;
      draw_steps(expected, steps);
      record_steps(list, steps);
      for (std::size_t i = 0; i < renderers.size(); ++i) {
        INFO(size, " ", format, ", renderer ", i);
        Surface actual = start;
        renderers[i].render(actual, list);
        REQUIRE(difference(actual, expected) == "");
      }
    }
  }
}

TEST_CASE("whatever a single draw is taken to hide, it does hide") {
  Random random(62);
  Renderer renderer({.threads = 1, .culling = Culling::always});
  DrawList list;
  for (const Format format : all_formats) {
    const Surface start = random.picture({70, 70}, format);
    const Surface below = random.picture({70, 70}, format);
    StepMaker maker(random, {10, 10}, start.palette());
    const BlitOptions flip = {.blend = Blend::bit_xor};
    const Step backdrop = {[&](const MutView& dst, Point at) { blit(dst, at, below, flip); },
                           [&](DrawList& to) {
                             to.blit({0, 0}, below, flip);
                           }};
    for (int round = 0; round < 150; ++round) {
      INFO(format, ", round ", round);
      const std::vector<Step> steps = {backdrop, maker.any()};
      Surface expected = start;
      draw_steps(expected, steps);
      record_steps(list, steps);
      Surface actual = start;
      renderer.render(actual, list);
      REQUIRE(difference(actual, expected) == "");
    }
  }
}

TEST_CASE("a crowd is mostly culled, and looks the same, on every SIMD target") {
  Random random(63);
  const std::vector<Step> steps = crowd(random, 900);
  DrawList list;
  record_steps(list, steps);
  Surface expected(wide_frame, Format::bgrx32);
  draw_steps(expected, steps);
  Surface plain(wide_frame, Format::bgrx32);
  const FrameStats all = Renderer({.culling = Culling::never}).render(plain, list);
  CHECK(all.pixels_culled == 0);
  CHECK(all.commands == 900);
  CHECK(all.pixels_repainted == 2100 * 80);

  for (const std::string_view target : simd_targets()) {
    INFO(target);
    force_simd_target(target);
    Surface actual(wide_frame, Format::bgrx32);
    const FrameStats stats = Renderer({.threads = 3}).render(actual, list);
    CHECK(difference(actual, expected) == "");
    CHECK(stats.pixels_drawn + stats.pixels_culled == all.pixels_drawn);
    CHECK(stats.pixels_culled > 3 * stats.pixels_drawn);
  }
  force_simd_target(simd_targets().front());
}

TEST_CASE("strips equal the whole frame, dither included") {
  Random random(64);
  const Size size = {200, 130};
  StepMaker maker(random, size, {});
  DrawList list;
  record_steps(list, maker.many(60));
  list.set_offset({});
  list.set_clip(everywhere);
  list.set_z(INT32_MAX);
  list.fill_gradient({0, 0, 200, 130}, {{0, 0}, {200, 130}, {9, 90, 200, 99}, {200, 30, 70, 140}},
                     {.dither = true});
  Renderer renderer;
  Surface whole(size, Format::rgb565);
  renderer.render(whole, list);

  Surface in_place(size, Format::rgb565);
  for (int y = 0; y < size.h; y += 13) {
    for (const Rect part : {Rect{0, y, 67, 13}, Rect{67, y, 133, 13}}) {
      Surface strip(part.size(), Format::rgb565);
      renderer.render(strip, list, part.position());
      REQUIRE(difference(strip, whole.sub(part)) == "");
      renderer.render(in_place.sub(part), list, part.position());
    }
  }
  CHECK(difference(in_place, whole) == "");
}

TEST_CASE("on part of a surface, a list is dithered as its calls would be") {
  Surface expected({20, 20}, Format::rgb565);
  Surface actual = expected;
  fill_rect(expected.sub({3, 5, 9, 9}), {0, 0, 9, 9}, {100, 100, 100}, {.dither = true});
  DrawList list;
  list.fill_rect({0, 0, 9, 9}, {100, 100, 100}, {.dither = true});
  Renderer().render(actual.sub({3, 5, 9, 9}), list);
  CHECK(difference(actual, expected) == "");
}

TEST_CASE("a command that reads the destination sees all that came before it") {
  Random random(65);
  const Surface start = random.picture(wide_frame, Format::bgrx32);
  Surface frame = start;
  const View itself = frame.sub({20, 10, 2050, 60});
  std::vector<Step> steps = crowd(random, 600);
  for (const int z : {0, 300, 301, 999}) {
    const Point at = {random.between(-40, 200), random.between(-40, 60)};
    const Rect to = {at.x, at.y, 500, 130};
    steps.push_back({[=](const MutView& dst, Point /*offset*/) { blit(dst, at, itself); },
                     [=](DrawList& list) { list.blit(at, itself); },
                     {.z = z}});
    steps.push_back({[=](const MutView& dst, Point /*offset*/) { blit_scaled(dst, to, itself); },
                     [=](DrawList& list) { list.blit_scaled(to, itself); },
                     {.z = z}});
  }
  draw_steps(frame, steps);
  const Surface expected = frame;

  blit(frame, {0, 0}, start);
  DrawList list;
  record_steps(list, steps);
  Renderer({.threads = 3}).render(frame, list);
  CHECK(difference(frame, expected) == "");
}

TEST_CASE("scopes nest, clip and then put the placement back") {
  DrawList list;
  {
    const auto window = list.enter({2, 0, 4, 1});
    list.fill({-9, 0, 99, 1}, red);
    list.set_z(5);
    const auto child = list.enter({3, 0, 9, 1});
    CHECK(list.placement() == Placement{{5, 0}, {5, 0, 1, 1}, 5});
    list.fill({0, 0, 9, 1}, green);
  }
  CHECK(list.placement() == Placement{});
  list.fill({4, 0, 3, 1}, blue);
  const Surface frame = rendered(list, {8, 1});
  const std::vector<Color> expected = {{}, {}, red, red, blue, green, blue, {}};
  for (int x = 0; x < 8; ++x) {
    CHECK(frame.pixel({x, 0}) == expected[x]);
  }
}

TEST_CASE("a list keeps its sprites, fonts and text, and refuses a temporary surface") {
  static_assert(std::is_convertible_v<const Surface&, Drawable>);
  static_assert(std::is_convertible_v<MutView, Drawable>);
  static_assert(!std::is_convertible_v<Surface, Drawable>);
  static_assert(!std::is_convertible_v<const Surface, Drawable>);

  DrawList copy;
  {
    DrawList list;
    list.blit({1, 1}, Sprite(disc(20, red)));
    list.draw_text({3, 3}, std::string(30, 'W'), {.font = builtin_font(2)});
    copy = list;
  }
  Surface expected({40, 30}, Format::bgrx32);
  blit(expected, {1, 1}, disc(20, red));
  draw_text(expected, {3, 3}, "WWWW", {.font = builtin_font(2)});
  CHECK(difference(rendered(copy, {40, 30}), expected) == "");
}

TEST_CASE("any position, offset and origin is safe") {
  const Sprite sprite(disc(8, red));
  const std::array extremes = {INT32_MIN, INT32_MIN + 3, -(1 << 30), 0, 1 << 30, INT32_MAX};
  Renderer renderer;
  for (const int offset : extremes) {
    for (const int x : extremes) {
      DrawList list;
      list.set_offset({offset, 0});
      list.blit({x, 0}, sprite);
      list.draw_outline({x, 0}, sprite, blue);
      list.blit_rotated({x, 4}, {.degrees = 30}, sprite);
      list.blit_tiled({x, 0, INT32_MAX, 4}, {x, x}, sprite);
      list.fill_circle({x, 0}, INT32_MAX, green);
      list.draw_line({x, 2}, {INT32_MAX, 2}, blue);
      list.draw_text({x, 0}, "far");
      list.set_offset({});
      list.fill({0, 7, 8, 1}, blue);
      for (const int origin : extremes) {
        Surface frame({8, 8}, Format::bgrx32);
        renderer.render(frame, list, {origin, 0});
        CHECK((frame.pixel({3, 7}) == blue) == (origin == 0));
      }
    }
  }
}

TEST_CASE("empty lists, sources and frames draw nothing") {
  DrawList list;
  CHECK(rendered(list, {4, 4}).pixel({0, 0}) == Color{});
  list.blit({0, 0}, Sprite());
  list.blit_scaled({0, 0, 4, 4}, View());
  list.fill({0, 0, -1, 4}, red);
  CHECK(list.empty());
  list.fill({0, 0, 4, 4}, red);
  CHECK(Renderer().render(MutView(), list).pixels_drawn == 0);
}

TEST_CASE("a bad thread count or blend is an Error, and the renderer goes on working") {
  CHECK_THROWS_WITH_AS(Renderer({.threads = -1}), "threads is -1: it must be from 0 to 1024",
                       Error);
  Renderer renderer({.threads = 3});
  Surface frame(wide_frame, Format::bgrx32);
  DrawList list;
  for (int i = 0; i < 20; ++i) {
    list.fill(frame.bounds(), red, static_cast<Blend>(99));
  }
  CHECK_THROWS_AS(renderer.render(frame, list), Error);
  list.clear();
  for (int i = 0; i < 20; ++i) {
    list.fill(frame.bounds(), {0, 0, 20}, Blend::add);
  }
  renderer.render(frame, list);
  CHECK(frame.pixel({2099, 79}) == blue);
}

#ifdef __linux__
TEST_CASE("threads start only when they are allowed and a frame is large enough") {
  const auto running = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  Random random(66);
  DrawList list;
  record_steps(list, crowd(random, 900));
  Surface frame(wide_frame, Format::bgrx32);
  // A sanitizer starts a thread of its own along with the first.
  Renderer first({.threads = 2});
  first.render(frame, list);

  const auto before = running();
  Renderer alone({.threads = 1});
  alone.render(frame, list);
  Renderer shared({.threads = 3});
  shared.render(frame.sub({0, 0, 40, 100}), list);
  CHECK(running() <= before);
  shared.render(frame, list);
  CHECK(running() > before);
}
#endif

TEST_CASE("a steady frame allocates nothing") {
  Random random(67);
  StepMaker maker(random, wide_frame, {});
  const std::vector<Step> steps = maker.many(300);
  Surface frame(wide_frame, Format::rgb565);
  Renderer renderer({.threads = 2});
  DrawList list;
  const auto draw_frame = [&] {
    record_steps(list, steps);
    renderer.render(frame, list);
  };
  draw_frame();
  draw_frame();
  CHECK(allocations_during(draw_frame) == 0);
}

}  // namespace
}  // namespace softblit::test
