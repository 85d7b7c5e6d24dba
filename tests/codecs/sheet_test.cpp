#include <climits>
#include <cmath>

#include "files.hpp"

using namespace std::chrono_literals;

namespace softblit::test {
namespace {

constexpr Key magenta = Key::color({255, 0, 255});

Surface picture_of(const SheetFrame& frame, Orient orient = Orient::none) {
  const int side = std::max(frame.size.w, frame.size.h);
  Surface picture({side, side}, Format::bgra32_premul);
  blit_frame(picture, {0, 0}, frame, {.orient = orient});
  return picture;
}

/// What `picture_of` should give for a frame that shows `image`.
Surface picture_of(const View& image, const BlitOptions& options = {}) {
  const int side = std::max(image.width(), image.height());
  Surface picture({side, side}, Format::bgra32_premul);
  blit(picture, {0, 0}, image, options);
  return picture;
}

/// Empty frames of those durations.
SpriteSheet sheet_of(std::initializer_list<int> durations) {
  SpriteSheet sheet;
  for (const int duration : durations) {
    sheet.add_frame({.duration = std::chrono::milliseconds(duration)});
  }
  return sheet;
}

/// The frame now and after each tenth of a second, with a dot for each once it has finished.
std::string watch(Player player, std::size_t count) {
  std::string seen;
  for (std::size_t i = 0; i < count; ++i) {
    seen += std::to_string(player.frame_index()) + (player.finished() ? "." : "");
    player.advance(100ms);
  }
  return seen;
}

/// A picture of which most is transparent or keyed, in blobs that make long and short runs.
Surface sparse_picture(Random& random, Format format) {
  const Size size = {random.between(1, random.one_in(3) ? 260 : 30), random.between(1, 30)};
  Surface picture = random.picture(size, format);
  for (int count = random.between(0, 6); count > 0; --count) {
    const Rect area = {random.between(-size.w, size.w), random.between(-size.h, size.h),
                       random.between(1, 2 * size.w), random.between(1, 2 * size.h)};
    const std::array<Color, 3> colors = {{{0, 0, 0, 0}, {255, 0, 255}, {9, 200, 9}}};
    fill(picture, area, random.pick(colors), Blend::copy);
  }
  return picture;
}

/// A random sprite somewhere, and the alpha that drawing its source leaves on a canvas.
struct Body {
  static constexpr Size canvas = {300, 300};

  explicit Body(Random& random)
      : at{random.between(0, 30), random.between(0, 30)}, orient(random.pick(all_orients)) {
    const Surface picture = sparse_picture(random, random.pick(all_formats));
    const std::array<std::optional<Key>, 4> keys = {std::nullopt, magenta, magenta, Key::index(0)};
    const std::optional<Key> key = random.pick(keys);
    sprite = Sprite(picture, {.key = key});
    blit(alphas, at, picture, {.key = key, .orient = orient});
  }

  Placed placed() const { return {sprite, at, orient}; }
  bool solid(Point point, int min_alpha) const {
    return std::to_integer<int>(alphas.data()[point.y * alphas.stride() + point.x]) >= min_alpha;
  }

  Point at;
  Orient orient;
  Sprite sprite;
  Surface alphas{canvas, Format::alpha8};
};

/// A folder with "hero.png", whose 12x6 pixels are random, for atlases to be written into.
class AtlasFolder : public TempFolder {
 public:
  AtlasFolder() { save_image(*this / "hero.png", image); }

  SpriteSheet load(std::string_view json, const SheetOptions& options = {}) const {
    write_file(*this / "hero.json", to_bytes(json));
    return load_sheet(*this / "hero.json", options);
  }

  std::string error(std::string_view json, const SheetOptions& options = {}) const {
    return error_of([&] { load(json, options); });
  }

  const Surface image = Random(521).picture({12, 6}, Format::rgba32);
};

/// The members of a frame that is the column `x` of the image.
std::string column(int x, const std::string& more = "") {
  return R"({"frame": {"x": )" + std::to_string(x) + R"(, "y": 0, "w": 1, "h": 6})" + more + "}";
}

std::string names_of(const SpriteSheet& sheet) {
  std::string names;
  for (const SheetFrame& frame : sheet.frames()) {
    names += (names.empty() ? "" : ",") + frame.name;
  }
  return names;
}

}  // namespace

TEST_CASE("a grid is cut in reading order, past its margin and spacing") {
  const Surface image = Random(522).picture({17, 11}, Format::index8);
  const SpriteSheet sheet =
      cut_grid(image, {4, 3}, {.duration = 40ms, .key = Key::index(0), .margin = 1, .spacing = 2});
  REQUIRE(sheet.frames().size() == 6);
  for (int i = 0; i < 6; ++i) {
    const View cell = image.sub({1 + i % 3 * 6, 1 + i / 3 * 5, 4, 3});
    CHECK(difference(picture_of(sheet.frame(i)), picture_of(cell, {.key = Key::index(0)})) == "");
    CHECK(sheet.frame(i).size == Size{4, 3});
    CHECK(sheet.frame(i).duration == 40ms);
  }
  CHECK(cut_grid(image, {4, 3}, {.count = 5}).frames().size() == 5);
  const SpriteSheet strip = cut_strip(image.sub({0, 0, 16, 11}), 4);
  REQUIRE(strip.frames().size() == 4);
  CHECK(difference(picture_of(strip.frame(3)), picture_of(image.sub({12, 0, 4, 11}))) == "");
}

TEST_CASE("a grid or strip that does not fit its picture is refused") {
  const Surface image({10, 4}, Format::rgba32);
  const auto error = [&](Size cell, const GridOptions& options = {}) {
    return error_of([&] { cut_grid(image, cell, options); });
  };
  CHECK(error({5, 4}, {.count = 3}) ==
        "cut_grid: a picture of 10x4 has 2 cells of 5x4, but needs 3");
  CHECK(error({0, 4}) == Has{"has 0 cells"});
  CHECK(error({INT_MAX, 4}, {.margin = INT_MAX, .spacing = INT_MAX}) == Has{"has 0 cells"});
  CHECK(error({5, 4}, {.spacing = -5}) == Has{"negative"});
  CHECK(error({5, 4}, {.duration = 0ms}) == Has{"a duration of 0 ms"});
  CHECK(error_of([&] { cut_strip(image, 3); }) ==
        Has{"a width of 10 does not make 3 equal frames"});
  CHECK(error_of([&] { cut_strip(image, 0); }) == Has{"0 equal frames"});
}

TEST_CASE("separate images make a sheet, and changing it leaves copies alone") {
  SpriteSheet sheet;
  CHECK(sheet.append(plain({2, 3}, {1, 2, 3})) == 0);
  const SpriteSheet before = sheet;
  CHECK(sheet.append(plain({5, 1}, {255, 0, 255}), {.duration = 7ms, .key = magenta}) == 1);
  sheet.add_tag({.name = "walk", .frames = {1, 0, 1}});
  CHECK(sheet.frame(1).size == Size{5, 1});
  CHECK(picture_of(sheet.frame(1)).pixel({0, 0}).a == 0);
  CHECK(sheet.whole().frames == std::vector{0, 1});
  CHECK(before.frames().size() == 1);
  CHECK(before.find_tag("walk") == nullptr);

  CHECK(error_of([&] { sheet.tag("run"); }) == R"(the sheet has no tag "run", only "walk")");
  CHECK(error_of([&] { sheet.frame_named("a"); }) == R"(the sheet has no frame "a")");
  CHECK(error_of([&] { sheet.frame(-1); }) == "the sheet has no frame -1 among its 2");
  CHECK(error_of([&] {
          sheet.add_tag({"jump", frame_range(1, 2)});
        }) == R"(tag "jump": the sheet has no frame 2 among its 2)");
  CHECK(error_of([&] { sheet.add_tag({"jump", frame_range(1, 0)}); }) == Has{"no frames"});
  CHECK(sheet.tags().size() == 1);
}

TEST_CASE("a trimmed frame is drawn and hit as the whole would be, however it is turned") {
  Surface whole({9, 6}, Format::rgba32);
  const Rect part = {1, 3, 4, 2};
  Random(523).paint(whole.sub(part));
  const SheetFrame frame = {Sprite(whole.sub(part)), part.position(), whole.size()};
  for (const Orient orient : all_orients) {
    const Surface expected = picture_of(whole, {.orient = orient});
    CHECK(difference(picture_of(frame, orient), expected) == "");
    const Size turned = oriented(whole.size(), orient);
    const Rect zoomed = {-2, 1, 3 * turned.w, 2 * turned.h};
    Surface from_whole({27, 20}, Format::bgra32_premul);
    Surface from_part = from_whole;
    blit_scaled(from_whole, zoomed, whole, {.orient = orient});
    blit_scaled(from_part, frame.sprite_area(zoomed, orient), frame.sprite, {.orient = orient});
    CHECK(difference(from_part, from_whole) == "");
    for (int i = 0; i < 81; ++i) {
      CHECK(hit_test({frame, {-4, 7}, orient}, {i % 9 - 4, i / 9 + 7}) ==
            (expected.pixel({i % 9, i / 9}).a > 0));
    }
  }
  CHECK(frame.sprite_position({INT_MAX, INT_MAX}) == Point{INT_MAX, INT_MAX});
}

TEST_CASE("a player loops, plays once, reverses and ping-pongs") {
  using enum Direction;
  const SpriteSheet sheet = sheet_of({100, 100, 100});
  CHECK(watch(Player(sheet), 7) == "0120120");
  CHECK(watch(Player(sheet, {.passes = 1}), 5) == "0122.2.");
  CHECK(watch(Player(sheet, {.direction = reverse}), 7) == "2102102");
  CHECK(watch(Player(sheet, {.direction = reverse, .passes = 2}), 7) == "2102100.");
  CHECK(watch(Player(sheet, {.direction = ping_pong}), 9) == "012101210");
  CHECK(watch(Player(sheet, {.direction = ping_pong, .passes = 2}), 6) == "012100.");
  CHECK(watch(Player(sheet, {.direction = ping_pong_reverse, .passes = 3}), 8) == "21012100.");
  CHECK(watch(Player(sheet_of({100}), {.direction = ping_pong, .passes = 2}), 3) == "000.");
  CHECK(watch(Player(sheet_of({300, 50, 50, 100})), 7) == "0001300");
}

TEST_CASE("playing the tag that is playing changes nothing, and another starts afresh") {
  SpriteSheet sheet = sheet_of({100, 100, 100, 100});
  sheet.add_tag({"walk", {1, 2, 1, 3}});
  sheet.add_tag({"fall", frame_range(2, 3), Direction::reverse, 1});
  Player player(sheet);
  sheet = {};
  player.play("walk");
  player.advance(150ms);
  player.play("walk");
  CHECK(watch(player, 4) == "2131");
  CHECK(error_of([&] { player.play("swim"); }) == Has{R"(no tag "swim", only "fall", "walk")"});
  CHECK(error_of([&] { player.play("fall", {.passes = -1}); }) == Has{"-1 passes"});
  CHECK(player.tag().name == "walk");
  player.play("fall");
  CHECK(watch(player, 3) == "322.");
  player.advance(1s);
  player.restart();
  CHECK(watch(player, 3) == "322.");
  player.play("fall", {.passes = 0});
  CHECK(watch(player, 3) == "323");
  CHECK(error_of([] { Player(SpriteSheet{}).frame(); }) == Has{"no frames"});
}

TEST_CASE("one long step lands where many short ones do") {
  Random random(524);
  for (int round = 0; round < 200; ++round) {
    SpriteSheet sheet;
    for (int count = random.between(1, 5); count > 0; --count) {
      sheet.add_frame({.duration = 1ms * random.between(1, 9)});
    }
    Player leaper(sheet, {static_cast<Direction>(random.between(0, 3)), random.between(0, 9)});
    Player walker = leaper;
    for (int leap = 0; leap < 5; ++leap) {
      const int time = random.between(0, 90);
      leaper.advance(1ms * time);
      for (int i = 0; i < time; ++i) {
        walker.advance(1ms);
      }
      REQUIRE(leaper.frame_index() == walker.frame_index());
      REQUIRE(leaper.finished() == walker.finished());
    }
  }
}

TEST_CASE("a player takes any length of time") {
  using Seconds = std::chrono::duration<double>;
  Player player(sheet_of({100, 100, 100}));
  player.advance(-1s);
  player.advance(Seconds(NAN));
  for (int tick = 0; tick < 3; ++tick) {
    CHECK(player.frame_index() == 0);
    player.advance(Seconds(1.0 / 30));
  }
  CHECK(player.frame_index() == 1);
  player.advance(24h * 365 + 150ms);
  CHECK(player.frame_index() == 2);
  player.play("", {.passes = INT_MAX});
  for (int i = 0; i < 5; ++i) {
    player.advance(Seconds(INFINITY));
    CHECK(player.finished());
  }
}

TEST_CASE("hit tests find just the pixels that drawing leaves") {
  Random random(525);
  int collisions = 0;
  constexpr int rounds = 400;
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    const Body a(random);
    const Body b(random);
    const HitOptions options = {random.one_in(2) ? std::uint8_t{1} : random.channel()};
    const int least = std::max<int>(options.min_alpha, 1);
    // Only two turned or two upright sprites can meet beyond the first 60 rows and columns.
    bool expected = false;
    for (int along = 0; along < Body::canvas.w; ++along) {
      for (int across = 0; across < 60 && !expected; ++across) {
        expected = (a.solid({along, across}, least) && b.solid({along, across}, least)) ||
                   (a.solid({across, along}, least) && b.solid({across, along}, least));
      }
    }
    REQUIRE(collide(a.placed(), b.placed(), options) == expected);
    REQUIRE(collide(b.placed(), a.placed(), options) == expected);
    collisions += expected ? 1 : 0;
    for (int i = 0; i < 50; ++i) {
      const Point point = {random.between(0, 60), random.between(0, 60)};
      REQUIRE(hit_test(a.placed(), point, options) == a.solid(point, least));
    }
  }
  CHECK(collisions > rounds / 10);
  CHECK(collisions < rounds * 9 / 10);
}

TEST_CASE("sprites collide by one pixel, and nowhere else however far apart") {
  const Sprite block(plain({200, 3}, {1, 2, 3}));
  CHECK(collide({block, {0, 0}}, {block, {199, 2}}));
  CHECK_FALSE(collide({block, {0, 0}}, {block, {200, 2}}));
  CHECK_FALSE(collide({block, {0, 0}}, {Sprite(), {0, 0}}));
  CHECK_FALSE(collide({block, {INT_MAX - 5, 0}}, {block, {INT_MIN, 0}}));
  CHECK(collide({block, {INT_MAX - 5, INT_MAX}}, {block, {INT_MAX, INT_MAX}, Orient::rotate_cw}));
  CHECK(hit_test({block, {INT_MIN, INT_MAX}, Orient::flip_x}, {INT_MIN, INT_MAX}));
  CHECK_FALSE(hit_test({Sprite(), {0, 0}}, {0, 0}));
}

TEST_CASE("an Aseprite atlas gives its frames, durations and tags") {
  const AtlasFolder folder;
  const SpriteSheet sheet =
      folder.load(R"({"frames": {"z": )" + column(0, R"(, "duration": 30)") + R"(, "a": )" +
                      column(5) + R"(, "m": )" + column(11, R"(, "duration": 500)") + R"(},
          "meta": {"image": "hero.png", "frameTags": [
            {"name": "idle", "from": 0, "to": 0, "direction": "forward"},
            {"name": "back", "from": 1, "to": 2, "direction": "reverse", "repeat": "3"},
            {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
            {"name": "yaws", "from": 0, "to": 2, "direction": "pingpong_reverse"}]}})",
                  {.duration = 70ms});
  REQUIRE(names_of(sheet) == "z,a,m");
  CHECK(difference(picture_of(sheet.frame_named("m")),
                   picture_of(folder.image.sub({11, 0, 1, 6}))) == "");
  CHECK(sheet.frame(0).duration == 30ms);
  CHECK(sheet.frame(1).duration == 70ms);
  CHECK(sheet.tag("idle").passes == 0);
  CHECK(sheet.tag("back").frames == std::vector{1, 2});
  CHECK(sheet.tag("back").passes == 3);
  CHECK(sheet.tag("back").direction == Direction::reverse);
  CHECK(sheet.tag("sway").direction == Direction::ping_pong);
  CHECK(sheet.tag("yaws").direction == Direction::ping_pong_reverse);
}

TEST_CASE("a TexturePacker frame is turned back and put in its untrimmed place") {
  const AtlasFolder folder;
  const std::string frame = R"({"filename": "arm", "rotated": true, "trimmed": true,
      "frame": {"x": 7, "y": 1, "w": 2, "h": 5}, "spriteSourceSize": {"x": 3, "y": 1, "w": 2, "h": 5},
      "sourceSize": {"w": 8, "h": 7}})";
  const SpriteSheet sheet =
      folder.load(R"({"frames": [)" + column(0, R"(, "filename": "leg")") + "," + frame + "," +
                  frame + R"(], "animations": {"wave": ["arm", "leg", "arm"]}})");
  // A clockwise turn took the upright frame's top left corner to the top right.
  Surface expected({8, 7}, Format::rgba32);
  for (int i = 0; i < 10; ++i) {
    expected.set_pixel({3 + i % 2, 1 + i / 2}, folder.image.pixel({11 - i / 2, 1 + i % 2}));
  }
  CHECK(sheet.frame(1).size == Size{8, 7});
  CHECK(difference(picture_of(sheet.frame(1)), picture_of(expected)) == "");
  CHECK(sheet.frame(1).sprite.data() == sheet.frame(2).sprite.data());
  CHECK(sheet.tag("wave").frames == std::vector{1, 0, 1});
}

TEST_CASE("an atlas may have several images, and a key") {
  const AtlasFolder folder;
  Surface second = plain({1, 6}, {255, 0, 255});
  second.set_pixel({0, 2}, {1, 2, 3});
  save_image(folder / "second.bmp", second);
  const SpriteSheet sheet =
      folder.load(R"({"textures": [{"image": "hero.png", "frames": [)" + column(3) +
                      R"(]}, {"image": "second.bmp", "frames": [)" + column(0) + "]}]}",
                  {.key = magenta});
  REQUIRE(sheet.frames().size() == 2);
  CHECK(difference(picture_of(sheet.frame(1)), picture_of(second, {.key = magenta})) == "");
}

TEST_CASE("an atlas reads the same however it was saved") {
  const AtlasFolder folder;
  const std::string frames = R"("frames": [)" + column(4) + "]";
  const std::string atlases[] = {
      "\xEF\xBB\xBF{\r\n// by hand\r\n" + frames + "\r\n}\r\n",
      R"({"meta": {"image": "C:\\Users\\me\\art\\hero.png", "frameTags": null}, )" + frames + "}",
      R"({"meta": {"image": "./hero.png", "frames": 1}, "extra": [{"a": {}}], )" + frames + "}",
      R"({"x": {"b": 1}, "frames": {"": {"frame": {"h": 6.0, "w": "1", "y": 0, "x": 4e0},
                                         "pivot": {"x": 0.5}, "duration": 0}}, "y": {"c": [[2]]}})"};
  for (const std::string& atlas : atlases) {
    CAPTURE(atlas);
    const SpriteSheet sheet = folder.load(atlas);
    REQUIRE(sheet.frames().size() == 1);
    CHECK(difference(picture_of(sheet.frame(0)), picture_of(folder.image.sub({4, 0, 1, 6}))) == "");
    CHECK(sheet.frame(0).duration == 100ms);
  }
}

TEST_CASE("numbered frames keep their order when a tool has sorted the keys") {
  const AtlasFolder folder;
  const auto order = [&](std::initializer_list<std::string> names) {
    std::string frames;
    for (const std::string& name : names) {
      frames += (frames.empty() ? "\"" : ", \"") + name + "\": " + column(0);
    }
    return names_of(folder.load(R"({"frames": {)" + frames + "}}"));
  };
  CHECK(order({"v2 1.ase", "v2 10.ase", "v2 2.ase"}) == "v2 1.ase,v2 2.ase,v2 10.ase");
  CHECK(order({"10", "11", "09", "8"}) == "8,09,10,11");
  CHECK(order({"walk 1", "walk 0", "idle 0"}) == "walk 1,walk 0,idle 0");
  CHECK(order({"walk 1", "walk 0", "w"}) == "walk 1,walk 0,w");
}

TEST_CASE("a broken atlas is an error that names the file, and the frame or tag") {
  const AtlasFolder folder;
  const auto frame_error = [&](const std::string& frame) {
    return folder.error(R"({"frames": {"a": )" + column(0) + R"(, "b\n": )" + frame + "}}");
  };
  const auto in_frame = [](const std::string& cause) {
    return Has{R"(hero.json: frame 1 ("b\n"): )" + cause};
  };
  CHECK(frame_error(column(12)) == in_frame("1x6 at (12, 0) is not inside the image of 12x6"));
  CHECK(frame_error(column(7, R"(, "rotated": true)")) == in_frame("6x1 at (7, 0) is not inside"));
  CHECK(frame_error(column(-1)) ==
        in_frame(R"("frame": "x" is -1, not a whole number from 0 to 65535)"));
  CHECK(frame_error(R"({"frame": {"x": 0, "y": 0.5}})") == in_frame(R"("frame": "y" is 0.5)"));
  CHECK(frame_error(R"({"frame": {"x": 0, "y": 0}})") == in_frame(R"("frame": "w" is missing)"));
  CHECK(frame_error("[]") == in_frame(R"("frame" is missing)"));
  CHECK(frame_error(column(0, R"(, "rotated": 90)")) == in_frame(R"("rotated" is 90, not)"));
  CHECK(frame_error(column(0, R"(, "duration": 1e30)")) == in_frame(R"("duration" is 1e+30)"));
  CHECK(frame_error(column(0) + R"(, "a": )" + column(1)) == Has{R"(frame 2 ("a"): its name is)"});

  const std::string frames = R"({"frames": [)" + column(0) + "], ";
  const auto tag_error = [&](const std::string& tag) {
    return folder.error(frames + R"("meta": {"frameTags": [{"name": "run", )" + tag + "}]}}");
  };
  CHECK(tag_error(R"("from": 0, "to": 1)") == Has{R"(hero.json: tag 0 ("run"): "to" is 1, not)"});
  CHECK(tag_error(R"("from": 0, "to": 0, "direction": "up")") == Has{R"("direction" is "up")"});
  CHECK(folder.error(frames + R"("animations": {"run": ["x"]}})") ==
        Has{R"(tag 0 ("run"): "entry 0" is "x", not the name of a frame)"});

  CHECK(folder.error(frames + R"("meta": {"image": "gone.png"}})") == Has{"gone.png: cannot open"});
  CHECK(folder.error(frames + R"("x": 0})", {.load = {.max_animation_pixels = 5}}) ==
        Has{"hero.json: too large"});
  CHECK(folder.error("{\n\"frames\": [") ==
        Has{"hero.json: not valid JSON: parse error at line 2"});
  CHECK(folder.error("") == Has{"hero.json: not valid JSON"});
  CHECK(folder.error(R"({"frames": {}})") == Has{"hero.json: it has no frames"});
  CHECK(folder.error(R"({"frames": 3})") == Has{R"("frames" is 3)"});
  CHECK(folder.error(std::string(20000, '[') + std::string(20000, ']')) ==
        Has{R"(hero.json: "frames" is missing)"});
}

TEST_CASE("an animated GIF is a sheet that plays as a browser would play it") {
  const TempFolder folder;
  const Animation animation = {.frames = {{plain({3, 2}, {255, 0, 0}), 200ms},
                                          {plain({3, 2}, {0, 255, 0}), 0ms},
                                          {plain({3, 2}, {0, 0, 255}), 10ms}},
                               .plays = 2};
  save_animation(folder / "a.gif", animation);
  const SpriteSheet sheet = load_sheet(folder / "a.gif");
  CHECK(watch(Player(sheet), 9) == "001200122.");
  for (int i = 0; i < 3; ++i) {
    CHECK(difference(picture_of(sheet.frame(i)), picture_of(animation.frames[i].image)) == "");
  }
  save_image(folder / "still.png", animation.frames[0].image);
  CHECK(load_sheet(folder / "still.png").frames().size() == 1);
}

}  // namespace softblit::test
