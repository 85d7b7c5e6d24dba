// Surfaces, views and palettes, and what they refuse.
#include <climits>
#include <type_traits>
#include <vector>

#include "draws.hpp"

using namespace softblit;
using namespace softblit::test;
using doctest::Contains;

static_assert(std::is_convertible_v<const Surface&, View>);
static_assert(std::is_convertible_v<Surface, View>);
static_assert(std::is_convertible_v<Surface&, MutView>);
static_assert(std::is_convertible_v<MutView, View>);
static_assert(!std::is_convertible_v<const Surface&, MutView>);
static_assert(!std::is_convertible_v<View, MutView>);
static_assert(!std::is_convertible_v<View, Sprite>);

TEST_CASE("a new surface is zeroed, and its rows are 4-byte aligned") {
  for (const Format format : all_formats) {
    const Surface surface({5, 3}, format);
    for (int y = 0; y < 3; ++y) {
      CHECK(surface.row(y).size() == 5 * bytes_per_pixel(format));
      CHECK(reinterpret_cast<std::uintptr_t>(surface.row(y).data()) % 4 == 0);
      CHECK(std::ranges::all_of(surface.row(y), [](std::byte b) { return b == std::byte{0}; }));
    }
  }
}

TEST_CASE("formats are named by byte order") {
  const auto stored = [](Format format) { return raw_pixel(row_of({{1, 2, 3}}, format), {0, 0}); };
  CHECK(stored(Format::rgba32) == 0xFF030201);
  CHECK(stored(Format::bgra32) == 0xFF010203);
  CHECK(stored(Format::rgb24) == 0x030201);
  CHECK(stored(Format::bgr24) == 0x010203);
}

TEST_CASE("a copied surface has its own pixels, and a moved one keeps its views valid") {
  Surface original = row_of({{1, 2, 3}});
  const View view = original;
  Surface copy = original;
  copy.set_pixel({0, 0}, {9, 9, 9});
  const Surface moved = std::move(original);
  CHECK(view.pixel({0, 0}) == Color{1, 2, 3});
  CHECK(moved.data() == view.data());
}

TEST_CASE("a sub-view is clipped, shares pixels and knows its origin") {
  Surface surface({10, 10}, Format::rgb24);
  const MutView part = surface.sub({6, -2, 9, 9}).sub({1, 2, 99, 2});
  CHECK(part.size() == Size{3, 2});
  CHECK(part.origin() == Point{7, 2});
  part.set_pixel({2, 1}, {4, 5, 6});
  CHECK(surface.pixel({9, 3}) == Color{4, 5, 6});
  CHECK(surface.sub({10, 0, 5, 5}).empty());
}

TEST_CASE("a view keeps its palette alive") {
  const std::uint8_t indices[] = {1, 200};
  const View view(indices, {2, 1}, 2, Format::index8, Palette({{0, 0, 0}, {7, 8, 9, 10}}));
  CHECK(view.pixel({0, 0}) == Color{7, 8, 9, 10});

  SUBCASE("and an index beyond it is opaque black") {
    CHECK(view.pixel({1, 0}) == Color{0, 0, 0});
    CHECK(convert(view, Format::rgba32).pixel({1, 0}) == Color{0, 0, 0});
  }
}

TEST_CASE("set_palette recolours the same indices") {
  Surface surface({1, 1}, Format::index8);
  CHECK(surface.palette() == Palette::standard());
  CHECK(Palette::standard().size() == 256);
  surface.set_palette({{1, 2, 3}});
  CHECK(surface.pixel({0, 0}) == Color{1, 2, 3});
}

TEST_CASE("palettes compare by their colours") {
  const std::vector<Color> colors = {{1, 2, 3}, {0, 0, 0}};
  CHECK(Palette(colors) == Palette(colors));
  CHECK(Palette(colors) != Palette(std::span(colors).first(1)));
  CHECK(Palette(colors) != Palette());
}

TEST_CASE("outside a view, a pixel reads as transparent and a write is dropped") {
  Surface surface = solid({2, 2}, {5, 5, 5});
  for (const Point at : {Point{-1, 0}, Point{2, 0}, Point{0, 2}, Point{INT_MIN, INT_MAX}}) {
    surface.set_pixel(at, {9, 9, 9});
    CHECK(surface.pixel(at) == Color{0, 0, 0, 0});
  }
  CHECK(difference(surface, solid({2, 2}, {5, 5, 5})) == "");
  CHECK_THROWS_WITH_AS(surface.row(2), Contains("row 2 is outside"), Error);
}

TEST_CASE("empty surfaces and sprites draw nothing and take nothing") {
  Surface dst = solid({2, 2}, {5, 5, 5});
  for (const Size size : {Size{0, 0}, Size{0, 3}, Size{3, 0}}) {
    Surface empty(size, Format::rgba32);
    blit(dst, {0, 0}, empty, {.blend = Blend::copy});
    blit(dst, {0, 0}, Sprite(empty), {.blend = Blend::copy});
    blit(empty, {0, 0}, dst);
    CHECK(convert(empty, Format::index8, {.dither = true}).size() == size);
  }
  blit(dst, {0, 0}, Sprite());
  blit(dst, {0, 0}, View());
  CHECK(difference(dst, solid({2, 2}, {5, 5, 5})) == "");
}

TEST_CASE("bad arguments get an error that names the cause") {
  std::uint8_t bytes[64] = {};
  const Format rgba = Format::rgba32;
  CHECK_THROWS_WITH_AS(Surface({-1, 5}, rgba), Contains("size -1x5"), Error);
  CHECK_THROWS_WITH_AS(Surface({1, 65536}, rgba), Contains("from 0 to 65535"), Error);
  CHECK_THROWS_WITH_AS(View(bytes, {INT_MAX, 1}, 64, rgba), Contains("from 0 to 65535"), Error);
  CHECK_THROWS_WITH_AS(View(bytes, {4, 2}, 15, rgba), Contains("stride 15 is shorter"), Error);
  CHECK_THROWS_WITH_AS(MutView(bytes, {4, 2}, -15, rgba), Contains("stride -15"), Error);
  CHECK_THROWS_WITH_AS(View(bytes, {4, 3}, PTRDIFF_MIN, rgba), Contains("too long"), Error);
  CHECK_THROWS_WITH_AS(View(nullptr, {4, 2}, 16, rgba), Contains("null"), Error);
  CHECK_THROWS_WITH_AS(Surface({1, 1}, static_cast<Format>(11)), Contains("not a Format"), Error);
  CHECK_THROWS_WITH_AS(Palette(std::vector<Color>(257)), Contains("not 257"), Error);

  Surface dst({1, 1}, rgba);
  CHECK_THROWS_WITH_AS(fill(dst, {0, 0, 1, 1}, {}, static_cast<Blend>(16)), Contains("not a Blend"),
                       Error);
}

TEST_CASE("the longest side works") {
  Surface wide({max_side, 1}, Format::rgb565);
  blit(wide, {0, 0}, Sprite(solid({max_side, 1}, {255, 0, 0})));
  CHECK(wide.pixel({max_side - 1, 0}) == Color{255, 0, 0});
  Surface tall({1, max_side}, Format::bgr24);
  blit(tall, {0, 0}, Sprite(solid({1, max_side}, {0, 255, 0})));
  CHECK(tall.pixel({0, max_side - 1}) == Color{0, 255, 0});
}

TEST_CASE("formats, blends and SIMD targets go by name") {
  for (const Format format : all_formats) {
    CHECK(parse_format(to_string(format)) == format);
  }
  CHECK(to_string(Format::rgb565_swapped) == "rgb565_swapped");
  CHECK(parse_blend("bit_xor") == Blend::bit_xor);
  CHECK(parse_color("#FF8001") == Color{255, 128, 1});
  CHECK(parse_color("00ff0a") == Color{0, 255, 10});
  for (const char* bad : {"", "#", "f0f", "-00001", "0xff00", "ff00fg", "ff00ff00"}) {
    CHECK_THROWS_WITH_AS(parse_color(bad), Contains("six hexadecimal digits"), Error);
  }
  CHECK_THROWS_WITH_AS(parse_format("rgb"), Contains("bgra32, bgra32_premul"), Error);

  const std::vector<std::string_view> targets = simd_targets();
  CHECK(simd_target() == targets.front());
  std::vector<std::string_view> seen;
  on_every_target([&] { seen.push_back(simd_target()); });
  CHECK(seen == targets);
  CHECK_THROWS_WITH_AS(force_simd_target("MMX"), Contains(targets.back().data()), Error);
}
