// A picture of every drawing feature. The goldens are also the illustrations in docs/.
#include <array>

#include "files.hpp"

namespace softblit::test {
namespace {

constexpr Color backdrop = {52, 64, 92};
constexpr Key background = Key::index(0);

/// A knight of 12x14 pixels who faces right. Entries 4 and 5 are the tunic, and 7 and 8 another.
Surface knight() {
  constexpr std::array<std::string_view, 14> rows = {
      "...444......",  //
      "..4.1111....",  //
      "...122221..2",  //
      "...123331..2",  //
      "...123131..2",  //
      "...123331..2",  //
      "....1111...2",  //
      "..11444411.2",  //
      ".12144441666",  //
      ".121566511.3",  //
      "..1155551...",  //
      "...1551551..",  //
      "...121.121..",  //
      "...1111.111.",
  };
  const Palette colors = {{255, 0, 255},   {20, 16, 28},  {200, 210, 225},
                          {245, 195, 150}, {220, 60, 50}, {150, 30, 45},
                          {240, 200, 60},  {70, 190, 90}, {30, 120, 80}};
  Surface picture({12, 14}, Format::index8, colors);
  for (int y = 0; y < picture.height(); ++y) {
    std::ranges::transform(rows[y], picture.row(y).begin(), [](char digit) {
      return static_cast<std::byte>(digit == '.' ? 0 : digit - '0');
    });
  }
  return picture;
}

/// The knight with each pixel that many times as wide and high.
Surface large_knight(int factor) {
  const Surface small = knight();
  Surface large({small.width() * factor, small.height() * factor}, Format::index8, small.palette());
  blit_scaled(large, large.bounds(), small);
  return large;
}

/// Hands out labelled cells in reading order.
class Page {
 public:
  Page(Size cell, int columns, int rows)
      : picture(plain({cell.w * columns, cell.h * rows}, backdrop, Format::bgrx32)), cell_(cell) {}

  /// The room above the label.
  MutView next(std::string_view label) {
    const int columns = picture.width() / cell_.w;
    const Point at = {count_ % columns * cell_.w, count_ / columns * cell_.h};
    ++count_;
    draw_text(picture, {at.x + cell_.w / 2, at.y + cell_.h - 13}, label, {.align = Align::center});
    return picture.sub({at.x + 4, at.y + 4, cell_.w - 8, cell_.h - 20});
  }

  Surface picture;

 private:
  Size cell_;
  int count_ = 0;
};

/// A sunny meadow with the knight in it.
void draw_meadow(const MutView& dst) {
  fill_gradient(dst, dst.bounds(), {{0, 0}, {0, 44}, {70, 140, 240}, {210, 235, 255}});
  fill_circle(dst, {dst.width() - 13, 12}, 8, {255, 230, 110}, {.antialias = true});
  fill(dst, {0, 44, dst.width(), dst.height()}, {80, 170, 70});
  blit(dst, {8, 10}, large_knight(3), {.key = background});
}

/// Every shape, small enough to judge pixel by pixel.
void draw_shapes(const MutView& dst, bool antialias) {
  constexpr Color cream = {255, 240, 200};
  constexpr Color glass = {90, 220, 255, 150};
  const auto pen = [&](int width) {
    return ShapeOptions{.stroke_width = width, .antialias = antialias, .dither = true};
  };
  fill_gradient(dst, dst.bounds(), {{0, 0}, {200, 119}, {20, 30, 90}, {90, 20, 30}}, pen(1));
  for (int radius = 0; radius < 9; ++radius) {
    const int x = 2 + radius * (radius + 3);
    fill_circle(dst, {x, 10}, radius, cream, pen(1));
    stroke_circle(dst, {x, 30}, radius, cream, pen(1));
  }
  stroke_ellipse(dst, {104, 2, 60, 9}, cream, pen(1));
  stroke_ellipse(dst, {104, 14, 60, 24}, cream, pen(2));
  fill_ellipse(dst, {168, 2, 7, 36}, cream, pen(1));
  fill_rounded_rect(dst, {180, 2, 40, 17}, 6, cream, pen(1));
  stroke_rounded_rect(dst, {180, 22, 40, 17}, 99, cream, pen(1));
  stroke_rect(dst, {224, 2, 20, 17}, glass, pen(3));
  fill_rect(dst, {224, 22, 20, 17}, glass, pen(1));
  for (int i = 0; i < 6; ++i) {
    draw_line(dst, {4, 46}, {64, 46 + 12 * i}, cream, pen(1));
    draw_line(dst, {4, 46}, {4 + 8 * i, 116}, glass, pen(1));
    draw_line(dst, {72 + 10 * i, 50}, {72 + 15 * i, 110}, glass, pen(i + 1));
  }
  stroke_ellipse(dst, {145, 44, 80, 46}, glass, pen(5));
  stroke_rounded_rect(dst, {190, 66, 70, 50}, 14, glass, pen(4));
}

}  // namespace

TEST_CASE("the blends look as they should") {
  Surface ball({41, 41}, Format::bgra32_premul);
  fill_gradient(ball, ball.bounds(), {{0, 0}, {40, 0}, {255, 60, 40}, {255, 230, 60}});
  Surface outline(ball.size(), Format::alpha8);
  fill_circle(outline, {20, 20}, 20, {255, 255, 255}, {.antialias = true});
  blit(ball, {0, 0}, outline, {.blend = Blend::mask});

  Page page({80, 84}, 8, 2);
  for (const Blend blend : all_blends) {
    Surface layer({64, 64}, Format::bgra32_premul);
    fill_gradient(layer, {2, 2, 42, 42}, {{0, 2}, {0, 43}, {220, 240, 255}, {30, 130, 230}});
    blit(layer, {20, 20}, ball, {.blend = blend});
    blit(page.next(to_string(blend)), {4, 0}, layer);
  }
  CHECK(check_golden(page.picture, DOCS_IMAGES "/blends.png"));
}

TEST_CASE("transforms look as they should") {
  const Sprite small(knight(), {.key = background});
  const Sprite large(large_knight(3), {.key = background});
  Page page({80, 84}, 8, 2);
  constexpr std::array names = {"none",       "flip_x",     "flip_y",    "rotate_cw",
                                "rotate_180", "rotate_ccw", "transpose", "transverse"};
  for (const Orient orient : all_orients) {
    blit(page.next(names[static_cast<int>(orient)]), {16, 14}, large, {.orient = orient});
  }
  constexpr Filter bilinear = Filter::bilinear;
  blit_scaled(page.next("nearest"), {8, 0, 55, 64}, small);
  blit_scaled(page.next("bilinear"), {8, 0, 55, 64}, small, {.filter = bilinear});
  blit_rotated(page.next("rotated"), {36, 32}, {.degrees = 30}, large);
  blit_rotated(page.next("and bilinear"), {36, 32}, {.degrees = 30}, large, {.filter = bilinear});
  blit_affine(page.next("sheared"), {.xy = -0.6, .dx = 32, .dy = 12}, large);
  blit_tiled(page.next("tiled"), {0, 0, 72, 64}, {5, 7}, small);

  Surface frame({20, 20}, Format::bgra32_premul);
  fill_rounded_rect(frame, frame.bounds(), 8, {10, 10, 30, 160}, {.antialias = true});
  stroke_rounded_rect(frame, frame.bounds(), 8, {240, 200, 60},
                      {.stroke_width = 3, .antialias = true});
  blit(page.next("this, as a"), {26, 22}, frame);
  blit_nine_slice(page.next("nine-slice"), {0, 8, 72, 48}, Insets::all(8), frame);
  CHECK(check_golden(page.picture, DOCS_IMAGES "/transforms.png"));
}

TEST_CASE("colour effects look as they should") {
  Page page({80, 76}, 8, 2);
  std::vector<Color> negative(256);
  for (std::size_t i = 0; i < negative.size(); ++i) {
    const auto level = static_cast<std::uint8_t>(255 - i);
    negative[i] = {level, level, level};
  }
  const std::vector<std::pair<std::string_view, Grade>> grades = {
      {"no grade", {}},
      {"dusk", {.multiply = {255, 170, 150}, .add = {20, 0, 10}}},
      {"night", {.greyscale = 170, .multiply = {80, 100, 170}}},
      {"greyscale", {.greyscale = 255}},
      {"fade", Grade::fade({255, 255, 255, 150})},
      {"curves", {.curves = Palette(negative)}}};
  for (const auto& [name, how] : grades) {
    const MutView cell = page.next(name);
    draw_meadow(cell);
    grade(cell, cell.bounds(), how);
  }
  for (const bool dither : {false, true}) {
    const MutView cell = page.next(dither ? "diffused" : "8 colours");
    draw_meadow(cell);
    blit(cell, {0, 0}, convert(cell, Format::index8, {.dither = dither, .max_colors = 8}));
  }

  const Surface pixels = large_knight(3);
  const Sprite hero(pixels, {.key = background});
  constexpr Point at = {18, 8};
  blit(page.next("plain"), at, hero);
  blit(page.next("flash"), at, hero, {.flash = {255, 255, 255, 160}});
  const MutView shaded = page.next("silhouette");
  blit(shaded, {at.x + 6, at.y + 4}, hero, silhouette({0, 0, 0, 130}));
  blit(shaded, at, hero);
  const MutView outlined = page.next("outline");
  draw_outline(outlined, at, hero, {255, 255, 120});
  blit(outlined, at, hero);
  const IndexMap team(std::array<std::uint8_t, 6>{0, 1, 2, 3, 7, 8});
  blit(page.next("remap"), at, hero, {.remap = team});
  blit(page.next("palette"), at, hero, {.palette = graded(pixels.palette(), grades[2].second)});
  blit(page.next("cycled 1"), at, hero, {.palette = cycled(pixels.palette(), 4, 5, 1)});
  blit(page.next("cycled 3"), at, hero, {.palette = cycled(pixels.palette(), 4, 5, 3)});
  CHECK(check_golden(page.picture, DOCS_IMAGES "/effects.png"));
}

TEST_CASE("animations and hit tests look as they should") {
  const Sprite hero(large_knight(2), {.key = background});
  Surface strip({4 * 44, 40}, Format::bgra32_premul);
  for (int i = 0; i < 4; ++i) {
    blit_rotated(strip, {22 + 44 * i, 20}, {.degrees = 30.0 * i}, hero);
    draw_text(strip, {44 * i, 0}, std::to_string(i), {.color = {255, 220, 120}});
  }
  const SpriteSheet sheet = cut_strip(strip, 4);

  Surface picture = plain({500, 222}, backdrop, Format::bgrx32);
  const std::vector<std::pair<std::string_view, PlayOptions>> ways = {
      {"loop", {}},
      {"once", {.passes = 1}},
      {"reverse", {.direction = Direction::reverse}},
      {"ping-pong", {.direction = Direction::ping_pong}}};
  int y = 4;
  for (const auto& [name, options] : ways) {
    draw_text(picture, {4, y + 14}, name);
    Player player(sheet, options);
    for (int x = 68; x < 490; x += 48, player.advance(default_frame_duration)) {
      blit_frame(picture, {x, y}, player.frame());
    }
    y += 44;
  }
  draw_text(picture, {4, y + 14}, "collide");
  for (int i = 0; i < 6; ++i) {
    const Placed left(hero, {68 + 72 * i, y + 8});
    const Placed right(hero, {left.position().x + 24 - 2 * i, y - 2 + (i < 3 ? 0 : 4)},
                       Orient::flip_y);
    const Color flash = {255, 60, 60, collide(left, right) ? std::uint8_t{150} : std::uint8_t{0}};
    for (const Placed& body : {left, right}) {
      blit(picture, body.position(), hero, {.orient = body.orient(), .flash = flash});
    }
  }
  CHECK(check_golden(picture, DOCS_IMAGES "/animation.png"));
}

TEST_CASE("shapes look as they should") {
  Surface crisp({264, 120}, Format::rgb565);
  Surface smooth(crisp.size(), Format::bgrx32);
  draw_shapes(crisp, false);
  draw_shapes(smooth, true);
  CHECK(check_golden(crisp, DOCS_IMAGES "/shapes_crisp_565.png"));
  CHECK(check_golden(smooth, DOCS_IMAGES "/shapes_smooth.png"));
}

TEST_CASE("text in the built-in font looks as it should") {
  Surface picture = plain({330, 200}, {24, 28, 48}, Format::rgb565);
  std::string ascii;
  for (char character = ' '; character <= '~'; ++character) {
    ascii += character;
  }
  draw_text(picture, {4, 4}, ascii + "\xFF", {.font = builtin_font(2), .wrap_width = 320});
  const std::string_view story = "The quick brown fox jumps over a well-known lazy dog.";
  int x = 4;
  for (const Align align : {Align::left, Align::center, Align::right}) {
    fill(picture, {x, 100, 1, 56}, {200, 60, 60});
    draw_text(picture, {x, 128}, story,
              {.color = {255, 220, 120},
               .align = align,
               .vertical_align = VerticalAlign::middle,
               .wrap_width = 96});
    x += 161;
  }
  fill(picture, {0, 178, 330, 22}, {40, 120, 70});
  const Font large = builtin_font(3);
  draw_text(picture, {-8, 164}, "half", {.font = large, .opacity = 128});
  draw_text(picture, {100, 164}, "add", {.font = large, .color = {200, 0, 0}, .blend = Blend::add});
  draw_text(picture, {190, 164}, "inverted", {.font = large, .blend = Blend::difference});
  CHECK(check_golden(picture, DOCS_IMAGES "/text_builtin.png"));
}

}  // namespace softblit::test
