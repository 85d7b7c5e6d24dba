#include <climits>
#include <map>
#include <set>
#include <thread>

#include "draws.hpp"
#include "model.hpp"
#include "support/allocations.hpp"

namespace softblit::test {
namespace {

using Lines = std::vector<std::string_view>;

/// Has a glyph of random pixels, which may stick out of its line, for each lower-case letter.
class RandomSource : public GlyphSource {
 public:
  static constexpr FontMetrics heights = {.line_height = 9, .ascent = 7, .overhang = 12};

  struct Letter {
    Surface pixels;
    Point offset;
    int advance;
  };
  using Letters = std::map<char32_t, Letter>;

  static Letters make_letters(Random& random) {
    Letters letters;
    for (char32_t letter = 'a'; letter <= 'z'; ++letter) {
      const Size size = {random.between(1, random.one_in(6) ? 90 : 12), random.between(1, 14)};
      letters[letter] = {
          random.picture(size, random.one_in(5) ? random.pick(all_formats) : Format::alpha8),
          {random.between(-3, 3), random.between(-19, 0)},
          random.between(0, 12)};
    }
    return letters;
  }

  static int kerning_of(char32_t left, char32_t right) { return (left + 2 * right) % 5 - 2; }

  explicit RandomSource(const Letters& letters) : letters_(letters) {}

  FontMetrics metrics() const override { return heights; }
  std::optional<Glyph> glyph(char32_t character) override {
    const Letter& letter = letters_.at(character);
    return Glyph{Sprite(letter.pixels), letter.offset, letter.advance};
  }
  int kerning(char32_t left, char32_t right) override { return kerning_of(left, right); }
  bool has_kerning() const override { return true; }

 private:
  const Letters& letters_;
};

std::string random_letters(Random& random) {
  std::string text(random.between(0, 24), '\n');
  for (char& letter : text) {
    letter = random.one_in(8) ? '\n' : static_cast<char>(random.between('a', 'z'));
  }
  return text;
}

void draw_with_model(const MutView& dst, Point at, std::string_view text,
                     const RandomSource::Letters& letters, const TextOptions& options) {
  Point pen = {at.x, at.y + RandomSource::heights.ascent};
  char previous = '\n';
  for (const char next : text) {
    if (next == '\n') {
      pen = {at.x, pen.y + RandomSource::heights.line_height + options.line_spacing};
    } else {
      const RandomSource::Letter& letter = letters.at(next);
      pen.x += options.kerning && previous != '\n' ? RandomSource::kerning_of(previous, next) : 0;
      // Only a view's copy is lossless, and a sprite has premultiplied its pixels.
      const Format format = letter.pixels.format();
      const bool is_straight = format == Format::bgra32 || format == Format::rgba32;
      model::blit(dst, {pen.x + letter.offset.x, pen.y + letter.offset.y},
                  is_straight ? convert(letter.pixels, Format::bgra32_premul) : letter.pixels,
                  {.blend = options.blend, .opacity = options.opacity, .tint = options.color});
      pen.x += letter.advance;
    }
    previous = next;
  }
}

Surface picture_of(std::string_view text, const TextOptions& options = {}) {
  Surface picture({60, 30}, Format::bgra32_premul);
  draw_text(picture, {0, 0}, text, options);
  return picture;
}

/// The rows of `view`, with a # for each pixel that is not transparent.
std::string ink(const View& view) {
  std::string rows;
  for (int y = 0; y < view.height(); ++y) {
    rows += y > 0 ? " " : "";
    for (int x = 0; x < view.width(); ++x) {
      rows += view.pixel({x, y}).a > 0 ? '#' : '.';
    }
  }
  return rows;
}

std::vector<Point> corners_of(Point at, std::string_view text, const TextOptions& options) {
  std::vector<Point> corners;
  for_each_glyph({-500, -500, 1000, 1000}, at, text, options,
                 [&](Point corner, const Sprite& /*glyph*/) { corners.push_back(corner); });
  return corners;
}

/// The lines with a bar between them. In the built-in font every character is one column.
std::string wrapped(std::string_view text, int columns) {
  std::string result;
  for (const std::string_view line : text_lines(text, {.wrap_width = columns * 6})) {
    result.append(line).append("|");
  }
  result.pop_back();
  return result;
}

/// Two cells of 4x2 on magenta: a red bar in the first, and a red dot in the second.
Surface small_sheet() {
  Surface sheet = solid({8, 2}, {255, 0, 255}, Format::rgb24);
  fill(sheet, {1, 0, 2, 1}, {255, 0, 0});
  fill(sheet, {6, 1, 1, 1}, {255, 0, 0});
  return sheet;
}

constexpr Key magenta = Key::color({255, 0, 255});

}  // namespace

TEST_CASE("text is its glyphs blitted by the model, on every format, blend and target") {
  Random random(501);
  for (int fonts = 0; fonts < 10; ++fonts) {
    const RandomSource::Letters letters = RandomSource::make_letters(random);
    const Font font(std::make_unique<RandomSource>(letters));
    for (int round = 0; round < 60; ++round) {
      const TextOptions options = {
          .font = font,
          .color = random.one_in(3) ? Color{255, 255, 255} : random.color(),
          .blend = random.one_in(2) ? Blend::over : random.pick(all_blends),
          .opacity = random.one_in(2) ? std::uint8_t{255} : random.channel(),
          .line_spacing = random.between(-4, 4),
          .kerning = !random.one_in(4)};
      const std::string text = random_letters(random);
      const Point at = {random.between(-20, 20), random.between(-25, 25)};
      const GuardedPicture dst(random, {random.between(1, 70), random.between(1, 30)},
                               random.pick(all_formats), random.palette());
      INFO(text, " at ", at, " ", describe(glyph_options(options)));
      const auto expected = [&](const MutView& to) {
        draw_with_model(to, at, text, letters, options);
      };
      require_same(
          random, dst, [&](const MutView& to) { draw_text(to, at, text, options); }, expected);
      const auto glyph_by_glyph = [&](const MutView& to) {
        for_each_glyph(to.bounds(), at, text, options, [&](Point corner, const Sprite& glyph) {
          blit(to, corner, glyph, glyph_options(options));
        });
      };
      require_same(random, dst, glyph_by_glyph, expected);
    }
  }
}

TEST_CASE("text at extreme positions and spacings draws nothing, and overflows nothing") {
  Surface canvas({20, 20}, Format::alpha8);
  for (const int extreme : {INT_MIN, INT_MIN + 3, INT_MAX - 3, INT_MAX}) {
    for (const Align align : {Align::left, Align::right}) {
      const TextOptions options = {
          .align = align, .vertical_align = VerticalAlign::middle, .wrap_width = INT_MAX};
      draw_text(canvas, {extreme, 5}, "wide text", options);
      draw_text(canvas, {5, extreme}, "a\nb\nc", options);
      draw_text(canvas, {5, 30}, "a\nb\nc", {.line_spacing = extreme});
      CHECK(caret_offset({extreme, extreme}, "abc", {~extreme, ~extreme}, options) ==
            (extreme < 0 ? 3 : 0));
    }
  }
  CHECK(difference(canvas, Surface({20, 20}, Format::alpha8)) == "");
  CHECK(measure_text("a\nb\nc", {.line_spacing = INT_MAX}) == Size{6, INT_MAX});
  CHECK(caret_rect({INT_MAX, 0}, "abc", 3).x == INT_MAX);
}

TEST_CASE("the built-in font has a picture of its own for each printable ASCII character") {
  std::set<std::string> pictures;
  for (char character = ' '; character <= '~'; ++character) {
    CHECK(Font().has_glyph(character));
    pictures.insert(ink(picture_of({&character, 1})));
  }
  pictures.insert(ink(picture_of("\xEF\xBF\xBD")));
  CHECK(pictures.size() == 96);
  CHECK(ink(picture_of("L").sub({0, 6, 6, 3})) == "#..... #####. ......");
  CHECK(measure_text("ab", {.font = builtin_font(3)}) == Size{36, 30});
  CHECK_THROWS_WITH_AS(builtin_font(0), "builtin_font: scale 0 is not from 1 to 64", Error);
}

TEST_CASE("missing characters, control codes and invalid UTF-8 show as replacement marks") {
  const auto marks = [](int count) {
    std::string text = "a";
    while (count-- > 0) {
      text += "\xEF\xBF\xBD";
    }
    return picture_of(text + "z");
  };
  const std::pair<std::string_view, int> cases[] = {{"\xC3\xA9", 1},     {"\xF0\x9F\x98\x80", 1},
                                                    {{"\0", 1}, 1},      {"\x1B", 1},
                                                    {"\x80", 1},         {"\xFF", 1},
                                                    {"\xC0\xAF", 2},     {"\xE6\x97", 2},
                                                    {"\xED\xA0\x80", 3}, {"\xF4\x90\x80\x80", 4}};
  for (const auto& bad : cases) {
    CAPTURE(bad.first);
    CHECK(difference(picture_of("a" + std::string(bad.first) + "z"), marks(bad.second)) == "");
  }
  // A character that the end of the text cuts short is not completed from what lies beyond.
  CHECK(measure_text(std::string_view("\xE6\x97\xA5", 2)).w == 12);
  CHECK_FALSE(Font().has_glyph(0xE9));
  CHECK_FALSE(Font().has_glyph(0x110000));
}

TEST_CASE("byte order marks and joiners take no room, and every kind of space is blank") {
  CHECK(difference(picture_of("\xEF\xBB\xBFx\xE2\x80\x8Dy\xEF\xB8\x8F"), picture_of("xy")) == "");
  CHECK(difference(picture_of("x\xC2\xA0y\xE3\x80\x80z"), picture_of("x y z")) == "");
  CHECK(difference(picture_of("x\ty\tz"), picture_of("x   y   z")) == "");
}

TEST_CASE("LF, CRLF and CR each end one line") {
  CHECK(text_lines("a\nb\r\nc\r\rd\n") == Lines{"a", "b", "c", "", "d", ""});
  CHECK(wrapped("a\nb\r\nc\r\rd\n", 5) == "a|b|c||d|");
  CHECK(measure_text("") == Size{0, 10});
  CHECK(measure_text("ab\r\nabcd\n", {.line_spacing = 2}) == Size{24, 34});
}

TEST_CASE("lines wrap at spaces and after hyphens, and inside a word only if it cannot fit") {
  CHECK(wrapped("one two three", 7) == "one two|three");
  CHECK(wrapped("one   two", 4) == "one|two");
  CHECK(wrapped("  one two", 5) == "  one|two");
  CHECK(wrapped("a well-known fact", 9) == "a well-|known|fact");
  CHECK(wrapped("it is -40", 8) == "it is|-40");
  CHECK(wrapped("a lengthy word", 4) == "a|leng|thy|word");
  CHECK(wrapped("at 10\xC2\xA0kg", 6) == "at|10\xC2\xA0kg");
  CHECK(wrapped("ab\xE2\x80\x8Bxyz", 4) == "ab|xyz");
  CHECK(text_lines("ab", {.wrap_width = 1}) == Lines{"a", "b"});
  CHECK(measure_text("one two three", {.wrap_width = 50}) == Size{42, 20});
  CHECK(measure_text("one      ", {.wrap_width = 30}) == Size{30, 10});
}

TEST_CASE("CJK wraps between characters, but keeps its punctuation with them") {
  const std::string sun = "\xE6\x97\xA5";
  const std::string stop = "\xE3\x80\x82";
  const std::string open = "\xE3\x80\x8C";
  const std::string small_tsu = "\xE3\x81\xA3";
  const std::string han = "\xED\x95\x9C";
  CHECK(wrapped("a " + sun + sun + sun, 4) == "a " + sun + sun + "|" + sun);
  CHECK(wrapped(sun + sun + "word", 4) == sun + sun + "|word");
  CHECK(wrapped(sun + sun + sun + stop, 3) == sun + sun + "|" + sun + stop);
  CHECK(wrapped(sun + sun + sun + small_tsu, 3) == sun + sun + "|" + sun + small_tsu);
  CHECK(wrapped(sun + sun + open + sun, 3) == sun + sun + "|" + open + sun);
  CHECK(wrapped(han + " " + han + han + han, 4) == han + "|" + han + han + han);
}

TEST_CASE("wrapping any bytes loses only spaces, and every line of several characters fits") {
  Random random(502);
  constexpr std::array<std::string_view, 10> pieces = {
      "a", "word", " ", "  ", "-", "\n", "(", "\xE6\x97\xA5", "\xE3\x80\x82", "\xFF"};
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (int count = random.between(0, 30); count > 0; --count) {
      text += random.pick(pieces);
    }
    const TextOptions options = {.wrap_width = random.between(6, 80)};
    INFO(text, " in ", options.wrap_width);
    std::string kept;
    for (std::string_view line : text_lines(text, options)) {
      kept += line;
      line = line.substr(0, line.find_last_not_of(' ') + 1);
      CHECK(measure_text(line).w <= options.wrap_width);
    }
    CHECK(measure_text(text, options).w <= options.wrap_width);
    const auto is_gap = [](char byte) { return byte == ' ' || byte == '\n'; };
    std::erase_if(text, is_gap);
    std::erase_if(kept, is_gap);
    CHECK(kept == text);
  }
}

TEST_CASE("alignment says which point of the text lies at its position") {
  using Corners = std::vector<Point>;
  // An H starts one pixel below the top of its 6x10 cell.
  const auto corners = [](Align align, VerticalAlign vertical) {
    return corners_of({100, 50}, "HH\nH", {.align = align, .vertical_align = vertical});
  };
  CHECK(corners(Align::left, VerticalAlign::top) == Corners{{100, 51}, {106, 51}, {100, 61}});
  CHECK(corners(Align::center, VerticalAlign::middle) == Corners{{94, 41}, {100, 41}, {97, 51}});
  CHECK(corners(Align::right, VerticalAlign::bottom) == Corners{{88, 31}, {94, 31}, {94, 41}});
  CHECK(corners(Align::left, VerticalAlign::baseline) == Corners{{100, 43}, {106, 43}, {100, 53}});
  CHECK(corners_of({0, 0}, "H  H", {.align = Align::right, .wrap_width = 12}) ==
        Corners{{-6, 1}, {-6, 11}});
}

TEST_CASE("a caret lies between characters, and a click finds the nearest") {
  const std::string_view text = "ab\xC3\xA9 cd\r\nxyzzy";
  const TextOptions options = {.wrap_width = 24};
  const Point at = {10, 20};
  const std::map<std::size_t, Point> carets = {{0, {10, 20}},  {2, {22, 20}},  {4, {28, 20}},
                                               {5, {10, 30}},  {7, {22, 30}},  {9, {10, 40}},
                                               {12, {28, 40}}, {13, {10, 50}}, {14, {16, 50}}};
  for (const auto& [offset, place] : carets) {
    CHECK(caret_rect(at, text, offset, options) == Rect{place.x, place.y, 1, 10});
    CHECK(caret_offset(at, text, {place.x - 3, place.y}, options) == offset);
    CHECK(caret_offset(at, text, {place.x + 2, place.y + 9}, options) == offset);
  }
  CHECK(caret_rect(at, text, 99, options) == Rect{16, 50, 1, 10});
  CHECK(caret_offset(at, text, {500, -500}, options) == 4);
  CHECK(caret_offset(at, text, {500, 45}, options) == 12);
  CHECK(caret_offset(at, text, {500, 500}, options) == 14);
  CHECK(caret_rect(at, "", 0, {.align = Align::center}) == Rect{10, 20, 1, 10});
  CHECK(caret_offset(at, {}, {500, 500}) == 0);
}

TEST_CASE("a caret steps over whole characters, with their accents") {
  // a, e with a combining acute, a stray byte, CRLF, and a character of four bytes.
  const std::string_view text = "ae\xCC\x81\x80\r\n\xF0\x9F\x98\x80";
  const std::vector<std::size_t> stops = {0, 1, 4, 5, 7, 11};
  for (std::size_t i = 1; i < stops.size(); ++i) {
    CHECK(next_caret(text, stops[i - 1]) == stops[i]);
    CHECK(previous_caret(text, stops[i]) == stops[i - 1]);
  }
  CHECK(next_caret(text, 2) == 4);
  CHECK(previous_caret(text, 9) == 7);
  CHECK(next_caret(text, 99) == 11);
  CHECK(previous_caret(text, 99) == 7);
  CHECK(previous_caret(text, 0) == 0);
}

TEST_CASE("a sheet font keeps its colours, and spaces its glyphs as asked") {
  const auto row = [](std::string_view text, SheetFontOptions options) {
    options.key = magenta;
    return Surface(
        picture_of(text, {.font = sheet_font(small_sheet(), {4, 2}, options)}).sub({0, 0, 12, 2}));
  };
  CHECK(row("a", {.characters = "ab"}).pixel({1, 0}) == Color{255, 0, 0});
  CHECK(ink(row("a b", {.characters = "a\r\nb"})) == ".##......... ..........#.");
  CHECK(ink(row("ab", {.characters = "ab", .spacing = -1})) == ".##......... .....#......");
  CHECK(ink(row("ab a", {.characters = "ab", .proportional = true})) ==
        "##.....##... ...#........");
  CHECK(ink(row("!", {})) == "............ ..#.........");
  CHECK(ink(row("\xE6\x97\xA5", {.characters = "a\xE6\x97\xA5"})) == "............ ..#.........");
}

TEST_CASE("a font with no replacement mark of its own gets a box") {
  const Font font = sheet_font(Surface({5, 5}, Format::alpha8), {5, 5});
  CHECK(ink(picture_of("x", {.font = font}).sub({0, 0, 5, 5})) == "..... .###. .#.#. .#.#. .###.");
}

TEST_CASE("a sheet without enough cells is refused") {
  CHECK_THROWS_WITH_AS(sheet_font(small_sheet(), {4, 2}, {.characters = "abc"}),
                       "sheet_font: a picture of 8x2 has 2 cells of 4x2, but needs 3", Error);
  CHECK_THROWS_AS(sheet_font(small_sheet(), {0, 2}), Error);
  CHECK_THROWS_AS(sheet_font(small_sheet(), {4, 3}), Error);
  CHECK_THROWS_AS(Font(nullptr), Error);
}

TEST_CASE("a fallback font supplies what the first lacks, on the same baseline") {
  const Font first = sheet_font(small_sheet(), {4, 2}, {.characters = "ab", .key = magenta});
  const TextOptions both = {.font = first.with_fallback(Font())};
  CHECK(both.font.line_height() == 10);
  CHECK(corners_of({0, 0}, "aHb", both) == std::vector<Point>{{1, 6}, {4, 1}, {12, 7}});
  CHECK(difference(picture_of("\xC3\xA9", both), picture_of("\xC3\xA9")) == "");
}

TEST_CASE("text that a font has seen is drawn, walked and measured without allocating") {
  Surface canvas({80, 40}, Format::rgb565);
  const TextOptions options = {.font = builtin_font(), .align = Align::center, .wrap_width = 60};
  const std::string_view text = "caf\xC3\xA9 \xE6\x97\xA5 and a long second line";
  std::array<int, 16> large_capture{};
  const auto use = [&] {
    draw_text(canvas, {40, 0}, text, options);
    for_each_glyph(canvas.bounds(), {40, 0}, text, options,
                   [large_capture](Point corner, const Sprite& /*glyph*/) mutable {
                     large_capture[0] = corner.x;
                   });
    measure_text(text, options);
    caret_offset({40, 0}, text, caret_rect({40, 0}, text, 9, options).position(), options);
  };
  CHECK(allocations_during(use) > 0);
  CHECK(allocations_during(use) == 0);
}

TEST_CASE("threads that fill one font's cache together draw the same text") {
  Random random(503);
  const RandomSource::Letters letters = RandomSource::make_letters(random);
  const auto new_font = [&] { return Font(std::make_unique<RandomSource>(letters)); };
  const std::string text = "thequick\nbrownfox\njumpsoverthelazydog";
  const TextOptions shared = {.font = new_font()};
  std::array<Surface, 4> pictures;
  {
    std::vector<std::jthread> threads;
    threads.reserve(pictures.size());
    for (Surface& picture : pictures) {
      threads.emplace_back([&] { picture = picture_of(text, shared); });
    }
  }
  for (const Surface& picture : pictures) {
    CHECK(difference(picture, picture_of(text, {.font = new_font()})) == "");
  }
}

}  // namespace softblit::test
