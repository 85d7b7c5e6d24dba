// Seeded random draws, against the scalar model and against one another.
#include "scenes.hpp"

using namespace softblit;
using namespace softblit::test;

TEST_CASE("a blit equals the model on every target, for every pair of formats") {
  for_random_scenes(1, 150, [](Random& random, Scene& s) {
    require_same(
        random, s.dst, [&](const MutView& dst) { blit(dst, s.at, s.source.view(), s.options); },
        [&](const MutView& dst) { model::blit(dst, s.at, s.source.view(), s.options); });
  });
}

TEST_CASE("a sprite equals the same pixels blitted from a view") {
  for_random_scenes(2, 120, [](Random& random, Scene& s) {
    const View& source = s.source.view();
    const Sprite sprite(source, {.key = s.options.key});
    const Surface held = as_in_a_sprite(source);
    // The sprite's own key is enough, and naming it again changes nothing.
    BlitOptions options = s.options;
    if (source.format() == held.format() && random.one_in(2)) {
      options.key = random.one_in(2) ? s.options.key : random_key(random, source);
    } else if (random.one_in(2)) {
      options.key.reset();
    }
    const auto expected = [&](const MutView& dst) {
      const Size size = oriented(source.size(), options.orient);
      const Rect area = intersect({s.at.x, s.at.y, size.w, size.h}, dst.bounds());
      BlitOptions unkeyed = options;
      unkeyed.key.reset();
      for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
          const Point from = {x - s.at.x, y - s.at.y};
          if (model::read(source, from, s.options) && model::read(source, from, options)) {
            model::put(dst, {x, y}, *model::read(held, from, unkeyed), options);
          }
        }
      }
    };
    require_same(
        random, s.dst, [&](const MutView& dst) { blit(dst, s.at, sprite, options); }, expected);
  });
}

TEST_CASE("a clipped draw is the crop of the unclipped draw, dither included") {
  for_random_scenes(3, 24, [](Random& random, Scene& s) {
    const Sprite sprite(s.source.view(), {.key = s.options.key});
    const bool use_sprite = random.one_in(2);
    const auto draw = [&](const MutView& dst, Point at) {
      use_sprite ? blit(dst, at, sprite, s.options) : blit(dst, at, s.source.view(), s.options);
    };
    Surface whole(s.dst.view());
    draw(whole, s.at);

    const Size size = whole.size();
    const Rect clip = {random.between(0, size.w - 1), random.between(0, size.h - 1),
                       random.between(1, size.w), random.between(1, size.h)};
    draw(s.dst.view().sub(clip), {s.at.x - clip.x, s.at.y - clip.y});
    REQUIRE(difference(s.dst.view().sub(clip), whole.sub(clip)) == "");
  });
}

TEST_CASE("a fill equals the model on every target") {
  Random random(4);
  for (const Format format : all_formats) {
    for (int round = 0; round < 200; ++round) {
      const GuardedPicture picture(random, random_size(random), format, random.palette());
      const Size size = random_size(random);
      const Point at = random_position(random, size, picture.view().size());
      const Rect area = {at.x, at.y, size.w, size.h};
      const Color color = random.one_in(4) ? picture.view().pixel({0, 0}) : random.color();
      const Blend blend = random_options(random, picture.view()).blend;
      INFO(color, " ", blend, " on ", area, " of ", format);
      require_same(
          random, picture, [&](const MutView& dst) { fill(dst, area, color, blend); },
          [&](const MutView& dst) { model::fill(dst, area, color, blend); });
    }
  }
}

TEST_CASE("a source that overlaps the destination reads as it was before the call") {
  Random random(5);
  for (const Format format : all_formats) {
    for (int round = 0; round < 120; ++round) {
      const Size size = round < 4 ? Size{4500, 2} : random_size(random);
      const GuardedPicture picture(random, size, format, random.palette());
      const Rect from = {random.between(0, size.w / 4), random.between(0, size.h / 2), 9000, 9000};
      const Point at = {from.x + random.between(-9, 9), from.y + random.between(-1, 1)};
      const BlitOptions options = random_options(random, picture.view());
      const bool upside_down = random.one_in(4);
      const auto source_in = [&](const MutView& dst) {
        const View part = dst.sub(from);
        return !upside_down || part.empty() ? part
                                            : View(part.row(part.height() - 1).data(), part.size(),
                                                   -part.stride(), format, part.palette());
      };
      INFO(format, " from ", from, " to ", at, ": ", describe(options));
      require_same(
          random, picture, [&](const MutView& dst) { blit(dst, at, source_in(dst), options); },
          [&](const MutView& dst) { model::blit(dst, at, source_in(dst), options); });
    }
  }
}

TEST_CASE("a keyed pixel keeps even its x byte") {
  Random random(6);
  const Color magenta = {255, 0, 255};
  for (const Format format : all_formats) {
    const Surface source = solid({37, 2}, magenta, format);
    for (int round = 0; round < 100; ++round) {
      BlitOptions options = random_options(random, source);
      options.key = Key::color(magenta);
      const Surface before = random.picture(source.size(), Format::bgrx32);
      Surface dst = before;
      blit(dst, {0, 0}, source, options);
      INFO(format, ": ", describe(options));
      REQUIRE(std::ranges::equal(dst.row(1), before.row(1)));
    }
  }
}

TEST_CASE("pixel and set_pixel agree with a copy to and from straight alpha") {
  Random random(7);
  for (const Format format : all_formats) {
    INFO(format);
    const Surface colors = random.picture({300, 1}, Format::rgba32);
    Surface set({300, 1}, format, random.palette());
    Surface copied = set;
    model::blit(copied, {0, 0}, colors, {.blend = Blend::copy});
    Surface read_back({300, 1}, Format::rgba32);
    model::blit(read_back, {0, 0}, copied, {.blend = Blend::copy});
    for (int x = 0; x < colors.width(); ++x) {
      set.set_pixel({x, 0}, colors.pixel({x, 0}));
      const bool clear_white = format == Format::alpha8 && colors.pixel({x, 0}).a == 0;
      REQUIRE(copied.pixel({x, 0}) ==
              (clear_white ? Color{255, 255, 255, 0} : read_back.pixel({x, 0})));
    }
    CHECK(difference(set, copied) == "");
  }
}
