#include "files.hpp"
#include "support/colors.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

enum Compression { uncompressed, rle8, rle4, bit_fields, embedded_jpeg };

constexpr Color clear = {0, 0, 0, 0};

std::string words(std::initializer_list<std::uint32_t> values) {
  std::string bytes;
  for (const std::uint32_t value : values) {
    bytes += little_endian(value, 4);
  }
  return bytes;
}

struct Bmp {
  Size size;
  int bits;
  Compression compression;
  std::string pixels;
  /// What follows the first 40 bytes of the header: masks, or a colour table.
  std::string rest = words({0xFF0000, 0x00FF00, 0x0000FF});
  std::uint32_t header_bytes = 40;

  std::string headers() const {
    const auto colors = static_cast<std::uint32_t>(bits <= 8 ? rest.size() / 4 : 0);
    return words({header_bytes}) + little_endian(size.w, 4) + little_endian(size.h, 4) +
           bytes_of({1, 0, bits, 0}) + little_endian(compression, 4) + words({0, 0, 0, colors, 0}) +
           rest;
  }

  Bytes dib() const { return to_bytes(headers() + pixels); }

  Bytes file() const {
    const auto offset = static_cast<std::uint32_t>(14 + headers().size());
    return to_bytes("BM" + words({0, 0, offset}) + headers() + pixels);
  }
};

/// Whether it is read as a file or as a packed DIB.
Colors colors_in(const Bmp& bmp) {
  CHECK(difference(load_image(bmp.dib()), load_image(bmp.file())) == "");
  return colors_of(load_image(bmp.file()));
}

}  // namespace

TEST_CASE("a BMP's rows run upwards, unless its height is negative") {
  const std::string rows = words({0b0001'0000, 0b1001'0000});
  CHECK(colors_in({{2, 2}, 2, uncompressed, rows}) == Colors{blue, green, red, green});
  CHECK(colors_in({{2, -2}, 2, uncompressed, rows}) == Colors{red, green, blue, green});
}

TEST_CASE("an OS/2 header has short fields and three-byte colours") {
  const std::string header = words({12}) + bytes_of({2, 0, 1, 0, 1, 0, 1, 0});
  const Bytes dib = to_bytes(header + bytes_of({0, 0, 255, 255, 0, 0}) + words({0b1000'0000}));
  CHECK(colors_of(load_image(dib)) == Colors{blue, red});
}

TEST_CASE("a BMP's spare bits are not alpha") {
  CHECK(colors_in({{1, 1}, 32, uncompressed, words({0x00FF0000}), ""}) == Colors{red});
  CHECK(colors_in({{2, 1}, 16, uncompressed, words({0x001F'FC00}), ""}) == Colors{red, blue});
}

TEST_CASE("bit fields of any width are rounded to eight bits") {
  const std::string masks = words({0x7, 0x1FF8, 0x3FFFE000, 0xC0000000});
  CHECK(colors_in(
            {{1, 1}, 32, bit_fields, words({3 | 3 << 3 | 65536 << 13 | 2U << 30}), masks, 56}) ==
        Colors{{109, 1, 128, 170}});
}

TEST_CASE("a clipboard DIB may repeat its masks after a long header") {
  const std::string masks = words({0xFF0000, 0xFF00, 0xFF});
  const std::string rest = masks + words({0xFF000000}) + std::string(68, 0);
  for (const std::string& repeat : {std::string(), masks}) {
    CHECK(colors_in({{1, 1}, 32, bit_fields, words({0x80FF0000}), rest + repeat, 124}) ==
          Colors{{255, 0, 0, 128}});
  }
}

TEST_CASE("pixels that RLE skips are transparent, and the rest keep their indices") {
  const Bmp eight = {{4, 2}, 8, rle8, bytes_of({0, 3, 2, 1, 0, 0, 0, 0, 0, 2, 1, 0, 2, 1, 0, 1})};
  CHECK(colors_in(eight) == Colors{clear, green, green, clear, blue, green, red, clear});
  CHECK(raw_pixel(load_image(eight.file()), {0, 1}) == 2);
  CHECK(colors_in({{7, 1}, 4, rle4, bytes_of({3, 0x12, 0, 3, 0x01, 0x20, 0, 1})}) ==
        Colors{green, blue, green, red, green, blue, clear});
}

TEST_CASE("RLE that uses all 256 colours and skips pixels too loads as bgra32") {
  Bmp bmp = {{257, 1}, 8, rle8, "", ""};
  for (int i = 0; i < 256; ++i) {
    bmp.rest += little_endian(i, 4);
    bmp.pixels += bytes_of({1, i});
  }
  bmp.pixels += bytes_of({0, 1});
  const Surface image = load_image(bmp.file());
  CHECK(image.format() == Format::bgra32);
  CHECK(colors_of(image.sub({255, 0, 2, 1})) == Colors{blue, clear});
}

TEST_CASE("a run may cover its row's padding, and no more") {
  CHECK(colors_in({{1, 1}, 8, rle8, bytes_of({4, 1, 0, 1})}) == Colors{green});
  CHECK(load_error(Bmp{{1, 1}, 8, rle8, bytes_of({5, 1, 0, 1})}.file()) == Has{"past the end"});
  CHECK(load_error(Bmp{{1, 2}, 8, rle8, bytes_of({1, 1, 0, 0})}.file()) == Has{"truncated"});
}

TEST_CASE("a BMP's bad header is named") {
  const auto error_for = [](const Bmp& bmp) { return load_error(bmp.file()); };
  CHECK(error_for({{-1, 1}, 24, uncompressed, ""}) == Has{"size is given as -1x1"});
  CHECK(error_for({{1, INT32_MIN}, 24, uncompressed, ""}) == Has{"too large"});
  CHECK(error_for({{1, 1}, 3, uncompressed, ""}) == Has{"unsupported BMP"});
  CHECK(error_for({{1, 1}, 0, embedded_jpeg, ""}) == Has{"unsupported BMP: compression 4"});
  CHECK(error_for({{1, 1}, 8, uncompressed, words({0}), ""}) == Has{"no colour table"});
  CHECK(error_for({{1, 1}, 32, bit_fields, words({0}), words({5, 0, 0})}) == Has{"bit masks"});
  CHECK(error_for({{1, 1}, 24, uncompressed, "", "", 4000}) == Has{"header of 4000 bytes"});
}

TEST_CASE("565 stays 565 in a BMP, which is a packed DIB after its first 14 bytes") {
  const Surface image = Random(6).picture({7, 3}, Format::rgb565);
  const Bytes file = encode_image(image, FileType::bmp);
  CHECK(difference(load_image(std::span(file).subspan(14)), image) == "");
}
