// Writing GIFs.
#include "files.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;

namespace {

/// Rectangles of a few colours, which appear, move and vanish.
Animation random_animation(Random& random) {
  const Size size = {random.between(1, 30), random.between(1, 20)};
  Animation animation = {.plays = random.pick(std::array{0, 1, 2, 65536})};
  Surface canvas(size, Format::rgba32);
  for (int frames = random.between(1, 8); frames > 0; --frames) {
    for (int shapes = random.between(0, 3); shapes > 0; --shapes) {
      Color color = random.color();
      color.a = random.one_in(3) ? 0 : 255;
      fill(canvas, {random.between(-5, size.w), random.between(-5, size.h), 12, 9}, color,
           Blend::copy);
    }
    const Format format = random.pick(
        std::array{Format::index8, Format::bgra32_premul, Format::rgba32, Format::rgb565});
    animation.frames.push_back({convert(canvas, format), random.between(0, 300) * 10ms});
  }
  return animation;
}

/// 16x16, and no two pixels alike.
Surface all_different(std::uint8_t blue) {
  Surface image({16, 16}, Format::rgb24);
  for (int i = 0; i < 256; ++i) {
    image.set_pixel({i % 16, i / 16}, {static_cast<std::uint8_t>(i), 0, blue});
  }
  return image;
}

void check_round_trip(const Animation& animation) {
  const Animation loaded = load_animation(encode_animation(animation));
  CHECK(loaded.plays == animation.plays);
  REQUIRE(loaded.frames.size() == animation.frames.size());
  for (std::size_t i = 0; i < loaded.frames.size(); ++i) {
    CAPTURE(i);
    CHECK(compare(animation.frames[i].image, loaded.frames[i].image));
    CHECK(loaded.frames[i].delay == animation.frames[i].delay);
  }
}

std::vector<int> stored_delays(std::chrono::milliseconds delay) {
  const Animation animation = {std::vector(6, Frame{gradient({1, 1}), delay})};
  std::vector<int> delays;
  for (const Frame& frame : load_animation(encode_animation(animation)).frames) {
    delays.push_back(static_cast<int>(frame.delay.count()));
  }
  return delays;
}

}  // namespace

TEST_CASE("an animation of few colours comes back exactly, holes and timing included") {
  Random random(8);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    check_round_trip(random_animation(random));
  }
}

TEST_CASE("frames of exactly 256 colours lose none to transparency") {
  Surface mostly_new = all_different(9);
  mostly_new.set_pixel({5, 5}, all_different(0).pixel({5, 5}));
  check_round_trip({{{all_different(0)}, {mostly_new}, {plain({16, 16}, {0, 0, 0, 0})}}});

  Surface framed = plain({20, 18}, {0, 0, 0, 0});
  blit(framed, {3, 1}, all_different(0));
  check_round_trip({{{framed}}});

  // 256 colours change, and the pixels between them do not.
  Surface before = plain({17, 16}, {0, 0, 1});
  Surface after = before;
  blit(after, {0, 0}, all_different(2));
  fill(after, {16, 0, 1, 16}, {0, 0, 2});
  before.set_pixel({16, 7}, {0, 0, 2});
  check_round_trip({{{before}, {after}}});
}

TEST_CASE("only the rectangle that changes is stored") {
  const Surface first = convert(gradient({200, 200}), Format::index8);
  Surface second = first;
  fill(second, {150, 70, 3, 2}, first.pixel({0, 0}));
  const Bytes one = encode_animation({{{first}}});
  const Bytes two = encode_animation({{{first}, {second}}});
  CHECK(two.size() - one.size() < 60);
  CHECK(to_text(two) == Has{bytes_of({0x2C, 150, 0, 70, 0, 3, 0, 2, 0})});
}

TEST_CASE("a picture of many colours gets a palette that is close to it") {
  const Surface image = gradient({128, 128});
  CHECK(compare(image, load_image(encode_image(image, FileType::gif)), {.tolerance = 14}));
  const Animation loaded = load_animation(encode_animation({{{plain({128, 128}, {})}, {image}}}));
  CHECK(compare(image, loaded.frames[1].image, {.tolerance = 14}));
  CHECK(encode_image(image, FileType::gif, {.dither = true}) != encode_image(image, FileType::gif));
}

TEST_CASE("in a GIF, alpha below a half is clear and any other is opaque") {
  for (const Format format : {Format::rgba32, Format::index8}) {
    Surface image = plain({2, 1}, {10, 20, 30, 127});
    image.set_pixel({1, 0}, {10, 20, 30, 128});
    CHECK(colors_of(load_image(encode_image(convert(image, format), FileType::gif))) ==
          Colors{{0, 0, 0, 0}, {10, 20, 30}});
  }
}

TEST_CASE("delays are rounded without drift, and never to one that browsers slow down") {
  CHECK(stored_delays(34ms) == std::vector{30, 40, 30, 40, 30, 30});
  CHECK(stored_delays(16ms) == std::vector(6, 20));
  CHECK(stored_delays(10ms) == std::vector(6, 10));
}

TEST_CASE("a written animation appears only when it is finished") {
  const TempFolder folder;
  write_file(folder / "a.gif", to_bytes("old"));
  AnimationWriter(folder / "a.gif").add(gradient({4, 4}), 20ms);
  CHECK(folder.listing() == "a.gif");

  AnimationWriter writer(folder / "a.gif", 3);
  writer.add(gradient({4, 4}), 20ms);
  writer.add(plain({4, 4}, {1, 2, 3}), 30ms);
  CHECK(to_text(read_file(folder / "a.gif")) == "old");
  writer.finish();
  CHECK(error_of([&] { writer.finish(); }) == Has{"already finished"});

  AnimationReader reader(folder / "a.gif", {Format::bgrx32});
  CHECK(reader.info().plays == 3);
  CHECK(reader.next().value_or(Frame()).delay == 20ms);
  CHECK(difference(reader.next().value_or(Frame()).image,
                   plain({4, 4}, {1, 2, 3}, Format::bgrx32)) == "");
  CHECK_FALSE(reader.next());
}

TEST_CASE("an animation that a GIF cannot hold is an error, and leaves no file") {
  const TempFolder folder;
  const Frame frame = {gradient({4, 4})};
  const auto error_for = [&](const Animation& animation, const char* name = "a.gif") {
    return error_of([&] { save_animation(folder / name, animation); });
  };
  CHECK(error_for({}) == Has{"a.gif: an animation needs at least one frame"});
  CHECK(error_for({{frame, {gradient({4, 5})}}}) == Has{"a frame of 4x5 follows one of 4x4"});
  CHECK(error_for({{{frame.image, -1ms}}}) == Has{"delay"});
  CHECK(error_for({{{frame.image, 1h}}}) == Has{"delay"});
  CHECK(error_for({{frame}, -1}) == Has{"plays is -1"});
  CHECK(error_for({{frame}}, "a.png") == Has{"only a .gif"});

  AnimationWriter writer(folder / "a.gif");
  writer.add(frame.image, 0ms);
  CHECK_THROWS_AS(writer.add(View(), 0ms), Error);
  CHECK_THROWS_AS(writer.finish(), Error);
  CHECK(folder.listing() == "");
}
