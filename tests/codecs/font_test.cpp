#include <algorithm>

#include "files.hpp"

namespace softblit::test {

#ifndef SOFTBLIT_FONT_DIR

TEST_CASE("a build without FreeType says so") {
  CHECK_FALSE(can_load_fonts());
  CHECK(error_of([] { load_font(to_bytes("font"), 12); }) == Has{"built without FreeType"});
}

#else

namespace {

const std::filesystem::path fonts = SOFTBLIT_FONT_DIR;
/// TrueType outlines, with the same kerning in a `kern` and in a GPOS table.
const auto dejavu = fonts / "truetype/dejavu/DejaVuSans.ttf";
/// CFF outlines, and kerning in GPOS alone.
const auto spartan = fonts / "opentype/league-spartan/LeagueSpartan-Regular.otf";
/// Japanese. At multiples of 8 its outlines lie on the pixel grid, so any rasteriser is exact.
const auto misaki = fonts / "truetype/misaki/misaki_gothic.ttf";

std::string utf8(std::u8string_view text) {
  return {text.begin(), text.end()};
}

/// The record of a table in a font's directory: its tag, checksum, offset and length.
Bytes::iterator find_table(Bytes& file, std::string_view tag) {
  const Bytes wanted = to_bytes(tag);
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that it returns.
  return std::search(file.begin(), file.end(), wanted.begin(), wanted.end());
}

Bytes without_table(Bytes file, std::string_view tag) {
  find_table(file, tag)[3] = std::byte{'_'};
  return file;
}

int kerning_of(const Font& font, const std::string& pair) {
  return measure_text(pair, {.font = font}).w -
         measure_text(pair, {.font = font, .kerning = false}).w;
}

Surface mask_of(std::string_view text, const Font& font) {
  Surface mask(measure_text(text, {.font = font}), Format::alpha8);
  draw_text(mask, {0, 0}, text, {.font = font});
  return mask;
}

/// How many pixels have an alpha from `low` to `high`.
int count_alphas(const View& mask, int low, int high) {
  int count = 0;
  for (int y = 0; y < mask.height(); ++y) {
    count += std::ranges::count_if(mask.row(y), [&](std::byte alpha) {
      return std::to_integer<int>(alpha) >= low && std::to_integer<int>(alpha) <= high;
    });
  }
  return count;
}

}  // namespace

TEST_CASE("Japanese text from a TrueType font wraps, and looks as it should") {
  CHECK(can_load_fonts());
  const Font font = load_font(misaki, 16, {.hinting = false});
  Surface picture = plain({200, 96}, {250, 244, 224}, Format::bgrx32);
  // "Welcome to the town of adventurers. The inn is just to the east", and a Thai letter.
  draw_text(picture, {4, 4},
            utf8(u8"\u300C\u5192\u967A\u8005\u306E\u753A\u3078\u3088\u3046\u3053\u305D\u300D"
                 u8"\u5BBF\u5C4B\u306F\u3061\u3087\u3063\u3068\u6771\u3067\u3059\u3002"
                 u8"HP 100/100 \u0E01"),
            {.font = font, .color = {60, 30, 10}, .wrap_width = 180, .line_spacing = 6});
  CHECK(check_golden(picture, DOCS_IMAGES "/text_japanese.png"));
}

TEST_CASE("glyphs have the size and place that their outlines give them") {
  // DejaVu Sans has 2,048 units to the em. Its I is 604 wide: a bar from 201 to 403, 1,493 high.
  const Font font = load_font(dejavu, 256, {.hinting = false});
  const Surface mask = mask_of("I", font);
  const int baseline = font.metrics().ascent;
  CHECK(mask.width() == 76);
  CHECK(count_alphas(mask, 1, 255) == 26 * 187);
  CHECK(count_alphas(mask.sub({26, baseline - 186, 24, 186}), 255, 255) == 24 * 186);
  // The bar covers seven eighths of its first column.
  CHECK(std::abs(mask.pixel({25, baseline - 1}).a - 223) <= 1);
}

TEST_CASE("TrueType and OpenType text is smooth, unless it is asked not to be") {
  for (const auto& path : {dejavu, spartan}) {
    const Surface smooth = mask_of("Sphinx", load_font(path, 20));
    const Surface crisp = mask_of("Sphinx", load_font(path, 20, {.antialias = false}));
    CHECK(count_alphas(smooth, 1, 254) > 100);
    CHECK(count_alphas(crisp, 1, 254) == 0);
    CHECK(count_alphas(crisp, 255, 255) ==
          doctest::Approx(count_alphas(smooth, 128, 255)).epsilon(0.3));
  }
}

TEST_CASE("a GPOS table kerns every pair as FreeType finds it in the kern table") {
  const Bytes file = read_file(dejavu);
  const Font by_gpos = load_font(without_table(file, "kern"), 128);
  const Font by_kern = load_font(without_table(file, "GPOS"), 128);
  int kerned = 0;
  int differing = 0;
  for (char left = ' '; left <= '~'; ++left) {
    for (char right = ' '; right <= '~'; ++right) {
      const int expected = kerning_of(by_kern, {left, right});
      kerned += expected != 0 ? 1 : 0;
      differing += kerning_of(by_gpos, {left, right}) != expected ? 1 : 0;
    }
  }
  CHECK(kerned > 200);
  CHECK(differing == 0);
  CHECK(kerning_of(load_font(without_table(without_table(file, "kern"), "GPOS"), 128), "AV") == 0);
}

TEST_CASE("an OpenType font with no kern table is kerned, behind a fallback too") {
  const Font font = load_font(spartan, 100);
  // HarfBuzz finds -144 and -160 of its 2,000 units.
  CHECK(kerning_of(font, "AV") == -7);
  CHECK(kerning_of(font, "To") == -8);
  CHECK(kerning_of(font, "HH") == 0);
  const Font both = font.with_fallback(load_font(misaki, 16));
  CHECK(kerning_of(both, "AV") == kerning_of(font, "AV"));
  CHECK_FALSE(font.has_glyph(0x65E5));
  CHECK(both.has_glyph(0x65E5));
}

TEST_CASE("a font with a damaged GPOS table still draws its glyphs") {
  Random random(511);
  Bytes file = read_file(spartan);
  const Surface expected = mask_of("A", load_font(file, 16));
  const auto field = [&](int at) {
    const auto bytes = find_table(file, "GPOS") + at;
    return std::to_integer<int>(bytes[1]) << 16 | std::to_integer<int>(bytes[2]) << 8 |
           std::to_integer<int>(bytes[3]);
  };
  for (int round = 0; round < 40; ++round) {
    for (int count = 0; count < 30; ++count) {
      file.at(field(8) + random.between(0, count < 3 ? 600 : field(12) - 1)) =
          std::byte{random.channel()};
    }
    const Font font = load_font(file, 16);
    measure_text("AVATAR. To Wave, Yes", {.font = font});
    CHECK(difference(mask_of("A", font), expected) == "");
  }
}

TEST_CASE("a font that cannot be loaded is an error that names the file and the cause") {
  const TempFolder folder;
  const auto path = folder / "a.ttf";
  const auto error = [&](int size, const FontOptions& options = {}) {
    return error_of([&] { load_font(path, size, options); });
  };
  CHECK(error(12) == Has{"a.ttf: cannot open"});
  Bytes file = read_file(dejavu);
  write_file(path, file);
  CHECK(error(0) == Has{"a.ttf: size"});
  CHECK(error(1025) == Has{"1024"});
  CHECK(error(12, {.face = 1}) == Has{"a.ttf: there is no face 1 among its 1"});
  for (const std::size_t length : {2000, 10, 0}) {
    file.resize(length);
    write_file(path, file);
    CHECK(error(12) == Has{"a.ttf: not a TrueType or OpenType font"});
  }
}

#endif

}  // namespace softblit::test
