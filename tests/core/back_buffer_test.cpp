#include <algorithm>

#include <softblit/present/null_presenter.hpp>

#include "random_frames.hpp"
#include "support/allocations.hpp"

namespace softblit::test {
namespace {

std::vector<Rect> damage_of(BackBuffer& buffer, const DrawList& list) {
  const std::span<const Rect> damage = buffer.update(list);
  return {damage.begin(), damage.end()};
}

/// One of the things that a program does between frames.
void change_something(Random& random, StepMaker& maker, std::vector<Step>& steps) {
  const auto some_step = [&] {
    return steps.begin() + random.between(0, static_cast<int>(steps.size()) - 1);
  };
  switch (random.between(0, 7)) {
    case 0:
      steps.erase(some_step());
      break;
    case 1:
      steps.insert(some_step(), maker.any());
      break;
    case 2:
      std::iter_swap(some_step(), some_step());
      break;
    case 3:
      some_step()->placement.z = random.between(-2, 2);
      break;
    case 4: {
      const Step twin = *some_step();
      steps.insert(some_step(), twin);
      break;
    }
    case 5: {
      Surface& picture = maker.pictures()[random.between(0, 14)];
      random.paint(picture.sub({random.between(0, 40), random.between(0, 40), 20, 5}));
      break;
    }
    default:
      some_step()->placement.offset = {random.between(-9, 9), random.between(-9, 9)};
  }
}

TEST_CASE("over a long run, the damage alone keeps a screen equal to a full repaint") {
  Random random(71);
  int threads = 0;
  for (const Format format : {Format::bgrx32, Format::rgba32, Format::rgb565, Format::index8}) {
    const Size size = format == Format::bgrx32 ? Size{2100, 70} : Size{300, 140};
    BackBuffer buffer(size, format, {.threads = 4 - threads++});
    NullPresenter presenter;
    StepMaker maker(random, size, buffer.view().palette());
    std::vector<Step> steps = maker.many(60);
    DrawList list;
    int partial_frames = 0;
    for (int frame = 0; frame < 70; ++frame) {
      INFO(format, ", frame ", frame);
      for (int changes = random.pick(std::array{0, 1, 1, 2, 25}); changes > 0; --changes) {
        change_something(random, maker, steps);
      }
      if (frame % 30 == 20) {
        buffer.resize({size.w + frame, size.h - frame});
      } else if (frame % 30 == 10) {
        buffer.set_palette(random.palette());
      }
      record_steps(list, steps);
      const std::span<const Rect> damage = buffer.update(list);
      presenter.present(buffer.view(), damage);

      Surface expected(buffer.size(), format, buffer.view().palette());
      draw_steps(expected, steps);
      REQUIRE(difference(buffer.view(), expected) == "");
      REQUIRE(difference(presenter.screen(), expected) == "");
      REQUIRE(damage.size() <= 32);
      for (const Rect& a : damage) {
        const auto meets = [&](Rect b) { return !intersect(a, b).empty(); };
        REQUIRE(std::ranges::count_if(damage, meets) == 1);
        REQUIRE(intersect(a, expected.bounds()) == a);
      }
      const auto area = static_cast<std::uint64_t>(expected.width()) * expected.height();
      partial_frames += buffer.stats().pixels_repainted < area / 2 ? 1 : 0;
    }
    CHECK(partial_frames > 20);
  }
}

TEST_CASE("a sprite that moves once and then blinks damages only where it was and is") {
  const Sprite ball(disc(10, {255, 0, 0}));
  BackBuffer buffer({300, 200}, Format::bgrx32);
  const auto show = [&](std::optional<Point> at) {
    DrawList list;
    list.fill({0, 0, 300, 200}, {0, 0, 90});
    if (at) {
      list.blit(*at, ball);
    }
    list.draw_text({0, 180}, "score");
    return damage_of(buffer, list);
  };
  CHECK(show(Point{20, 60}) == std::vector<Rect>{{0, 0, 300, 200}});
  CHECK(show(Point{20, 60}).empty());
  CHECK(buffer.stats().pixels_drawn == 0);
  CHECK(show(Point{22, 60}) == std::vector<Rect>{{20, 60, 12, 10}});
  CHECK(buffer.stats().pixels_repainted == 120);
  CHECK(show({}) == std::vector<Rect>{{22, 60, 10, 10}});
  CHECK(buffer.view().pixel({27, 65}) == Color{0, 0, 90});
  CHECK(show(Point{22, 60}) == std::vector<Rect>{{22, 60, 10, 10}});
  CHECK(buffer.view().pixel({27, 65}) == Color{255, 0, 0});
}

TEST_CASE("a long insertion does not disturb the commands after it") {
  const Sprite dot(disc(4, {255, 255, 255}));
  BackBuffer buffer({400, 400}, Format::rgb565);
  const auto show = [&](int inserted) {
    DrawList list;
    for (int i = 0; i < inserted; ++i) {
      list.blit({i % 40, i / 40}, dot);
    }
    for (int i = 0; i < 3000; ++i) {
      list.blit({100 + i % 100 * 3, 100 + i / 100 * 3}, dot);
    }
    buffer.update(list);
    return buffer.stats().pixels_repainted;
  };
  show(0);
  CHECK(show(2000) == 43 * 53);
  CHECK(show(0) == 43 * 53);
}

TEST_CASE("a new sprite is noticed, though it might be given an old one's address") {
  BackBuffer buffer({8, 8}, Format::bgrx32);
  DrawList list;
  for (std::uint8_t level = 1; level < 20; ++level) {
    list.clear();
    list.blit({0, 0}, Sprite(disc(8, {level, 0, 0})));
    buffer.update(list);
    CHECK(buffer.view().pixel({4, 4}) == Color{level, 0, 0});
  }
}

TEST_CASE("a change to a view's pixels or palette damages just where it shows") {
  Surface canvas({500, 300}, Format::index8, Palette{{0, 0, 0}, {255, 0, 0}});
  BackBuffer buffer({200, 100}, Format::bgrx32);
  const auto show = [&] {
    DrawList list;
    list.blit({-50, -20}, canvas);
    return damage_of(buffer, list);
  };
  show();
  CHECK(show().empty());
  fill(canvas, {160, 80, 3, 9}, {255, 0, 0});
  fill(canvas, {400, 200, 9, 9}, {255, 0, 0});
  CHECK(show() == std::vector<Rect>{{110, 60, 3, 9}});
  canvas.set_palette({{0, 0, 0}, {255, 0, 0}});
  CHECK(show().empty());
  canvas.set_palette({{0, 0, 0}, {0, 255, 0}});
  CHECK(show() == std::vector<Rect>{{0, 0, 200, 100}});
  CHECK(buffer.view().pixel({110, 60}) == Color{0, 255, 0});
}

TEST_CASE("a list that reads the buffer itself is still drawn on zeroed pixels") {
  BackBuffer buffer({40, 10}, Format::bgrx32);
  DrawList list;
  for (const std::uint8_t level : {50, 50, 90}) {
    list.clear();
    list.fill({0, 0, 10, 10}, {level, 0, 0});
    list.blit({10, 0}, buffer.view(), {.blend = Blend::add});
    buffer.update(list);
    CHECK(buffer.view().pixel({15, 5}) == Color{level, 0, 0});
    CHECK(buffer.view().pixel({25, 5}) == Color{0, 0, 0});
  }
}

TEST_CASE("after an update that throws, the next repaints everything") {
  BackBuffer buffer({20, 20}, Format::bgrx32);
  DrawList list;
  list.fill({0, 0, 5, 5}, {255, 0, 0});
  buffer.update(list);
  DrawList bad = list;
  bad.fill({0, 0, 9, 9}, {0, 255, 0}, static_cast<Blend>(99));
  CHECK_THROWS_AS(buffer.update(bad), Error);
  CHECK(damage_of(buffer, list) == std::vector<Rect>{{0, 0, 20, 20}});
  CHECK(buffer.view().pixel({2, 2}) == Color{255, 0, 0});
}

TEST_CASE("damage that is shown is outlined for one frame") {
  BackBuffer buffer({40, 40}, Format::bgrx32);
  DrawList list;
  buffer.update(list);
  buffer.show_damage(true);
  list.fill({10, 10, 8, 8}, {0, 255, 0});
  buffer.update(list);
  CHECK(buffer.view().pixel({10, 12}) == Color{255, 0, 255});
  CHECK(buffer.view().pixel({12, 12}) == Color{0, 255, 0});
  CHECK(damage_of(buffer, list) == std::vector<Rect>{{10, 10, 8, 8}});
  CHECK(buffer.view().pixel({10, 12}) == Color{0, 255, 0});
  CHECK(damage_of(buffer, list).empty());
}

TEST_CASE("a steady update allocates nothing, with moving sprites and a scrolling view") {
  Random random(72);
  const Surface map = random.picture({500, 300}, Format::bgrx32);
  const Sprite ball(disc(30, {255, 0, 0}));
  BackBuffer buffer({300, 200}, Format::bgrx32, {.threads = 2});
  DrawList list;
  int frame = 0;
  const auto update = [&] {
    list.clear();
    list.blit({0, 0}, map.sub({++frame, 0, 300, 200}));
    for (int i = 0; i < 800; ++i) {
      list.set_z(random.between(0, 5000));
      list.blit({random.between(0, 270), random.between(0, 170)}, ball);
    }
    buffer.update(list);
  };
  for (int i = 0; i < 3; ++i) {
    update();
  }
  CHECK(allocations_during([&] {
          for (int i = 0; i < 20; ++i) {
            update();
          }
        }) == 0);
}

TEST_CASE("after running out of memory, a list and a buffer draw the next frame right") {
  Random random(77);
  const Size size = {120, 90};
  StepMaker maker(random, size, Palette::standard());
  const std::vector<Step> first = maker.many(25);
  const std::vector<Step> second = maker.many(25);
  Surface expected(size, Format::rgb565);
  draw_steps(expected, first);
  CHECK(fail_each_allocation([&] {
          BackBuffer buffer(size, Format::rgb565, {.culling = Culling::always});
          DrawList list;
          const auto show = [&](const std::vector<Step>& steps) {
            record_steps(list, steps);
            buffer.update(list);
          };
          try {
            show(first);
            show(second);
          } catch (const std::bad_alloc&) {
            stop_failing_allocations();
          }
          stop_failing_allocations();
          show(first);
          REQUIRE(difference(buffer.view(), expected) == "");
        }) > 0);
}

}  // namespace
}  // namespace softblit::test
