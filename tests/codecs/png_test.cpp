#include <zlib.h>

#include "files.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::string_literals;

namespace {

enum ColorType { grey = 0, rgb = 2, indexed = 3, grey_alpha = 4, rgba = 6 };

std::string big_endian(std::uint32_t value) {
  const std::string bytes = little_endian(value, 4);
  return {bytes.rbegin(), bytes.rend()};
}

std::string chunk(const std::string& type, const std::string& data) {
  const std::string both = type + data;
  return big_endian(data.size()) + both +
         big_endian(crc32(0, reinterpret_cast<const Bytef*>(both.data()), both.size()));
}

std::string deflated(const std::string& data) {
  uLongf size = compressBound(data.size());
  std::string packed(size, 0);
  REQUIRE(compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                   reinterpret_cast<const Bytef*>(data.data()), data.size()) == Z_OK);
  return packed.substr(0, size);
}

struct Png {
  Size size;
  int depth;
  ColorType type;
  /// Each starts with its filter's byte.
  std::string rows;
  std::string chunks = {};
  bool interlaced = false;

  Bytes file() const { return with_data(deflated(rows)); }

  /// In IDAT chunks of at most `piece` bytes.
  Bytes with_data(const std::string& data, std::size_t piece = 1 << 30) const {
    std::string pieces;
    for (std::size_t at = 0; at < data.size(); at += piece) {
      pieces += chunk("IDAT", data.substr(at, piece));
    }
    const std::string header =
        big_endian(size.w) + big_endian(size.h) + bytes_of({depth, type, 0, 0, interlaced ? 1 : 0});
    return to_bytes("\x89PNG\r\n\x1A\n" + chunk("IHDR", header) + chunks + pieces +
                    chunk("IEND", ""));
  }
};

Colors colors_in(const Png& png) {
  return colors_of(load_image(png.file()));
}

}  // namespace

TEST_CASE("a grey PNG of few bits spans black to white") {
  CHECK(colors_in({{3, 1}, 2, grey, bytes_of({0, 0b00'01'11'00})}) ==
        Colors{{0, 0, 0}, {85, 85, 85}, {255, 255, 255}});
}

TEST_CASE("16-bit samples are rounded, and tRNS is matched before that") {
  CHECK(colors_in({{1, 1}, 16, rgba, bytes_of({0, 0, 128, 0, 129, 0xFE, 0xFF, 0x80, 0x80})}) ==
        Colors{{0, 1, 254, 128}});
  CHECK(colors_in({{2, 1}, 16, grey, bytes_of({0, 5, 5, 5, 6}), chunk("tRNS", bytes_of({5, 5}))}) ==
        Colors{{5, 5, 5, 0}, {5, 5, 5}});
}

TEST_CASE("tRNS makes a colour, a grey or palette entries transparent") {
  CHECK(colors_in({{2, 1},
                   8,
                   rgb,
                   bytes_of({0, 1, 2, 3, 1, 2, 4}),
                   chunk("tRNS", bytes_of({0, 1, 0, 2, 0, 3}))}) ==
        Colors{{1, 2, 3, 0}, {1, 2, 4}});
  CHECK(colors_in({{2, 1}, 4, grey, bytes_of({0, 0x12}), chunk("tRNS", bytes_of({0, 2}))}) ==
        Colors{{17, 17, 17}, {34, 34, 34, 0}});
  const std::string palette = chunk("PLTE", bytes_of({1, 2, 3, 4, 5, 6})) + chunk("tRNS", "\x07");
  CHECK(colors_in({{2, 1}, 1, indexed, bytes_of({0, 0b1000'0000}), palette}) ==
        Colors{{4, 5, 6}, {1, 2, 3, 7}});
}

TEST_CASE("an interlaced PNG's passes land in their places") {
  const Png png = {{2, 2}, 8, grey_alpha, bytes_of({0, 1, 9, 0, 2, 9, 0, 3, 9, 4, 9}), "", true};
  CHECK(colors_in(png) == Colors{{1, 1, 1, 9}, {2, 2, 2, 9}, {3, 3, 3, 9}, {4, 4, 4, 9}});
}

TEST_CASE("gamma, a broken profile and bytes after the end change nothing") {
  const std::string extras = chunk("gAMA", big_endian(100000)) + chunk("iCCP", "x\0\0junk"s);
  Bytes file = Png{{1, 1}, 8, rgb, bytes_of({0, 10, 128, 200}), extras}.file();
  file.resize(file.size() + 10);
  CHECK(colors_of(load_image(file)) == Colors{{10, 128, 200}});
}

TEST_CASE("a PNG whose chunks are sound but whose pixels are not is corrupt") {
  CHECK(load_error(Png{{1, 2}, 8, grey, bytes_of({0, 1})}.file()) == Has{"corrupt PNG"});
  CHECK(load_error(Png{{1, 1}, 8, grey, bytes_of({9, 1})}.file()) == Has{"corrupt PNG"});
  CHECK(load_error(Png{{1, 1}, 8, indexed, bytes_of({0, 0})}.file()) == Has{"corrupt PNG"});

  const Png png = {{1, 1}, 8, grey, bytes_of({0, 1})};
  std::string wrong_sum = deflated(png.rows);
  wrong_sum.back() ^= 1;
  CHECK(load_error(png.with_data(wrong_sum)) == Has{"corrupt PNG"});
}

TEST_CASE("a PNG's data may be split anywhere, and may go on after its pixels") {
  Random random(11);
  // With their filter bytes, these rows end just before, at and after a multiple of 65,535 bytes.
  for (const Size size : {Size{3, 2}, Size{32766, 2}, Size{254, 257}, Size{255, 512}}) {
    Surface image(size, Format::index8);
    random.paint(image);
    Png png = {size, 8, grey, ""};
    for (int y = 0; y < size.h; ++y) {
      png.rows += '\0' + to_text({image.row(y).begin(), image.row(y).end()});
    }
    const std::string data = deflated(png.rows);
    for (const std::size_t piece : {std::size_t{size.h == 2 ? 1U : 999U}, data.size() - 1}) {
      INFO(size, " in pieces of ", piece);
      CHECK(difference(load_image(png.with_data(data, piece)), image) == "");
      CHECK(difference(load_image(png.with_data(data + "spare", piece)), image) == "");
    }
    CHECK(difference(load_image(png.with_data(deflated(png.rows + "spare"))), image) == "");
    CHECK(load_error(png.with_data(data.substr(0, data.size() / 2))) == Has{"corrupt PNG"});
  }
}

TEST_CASE("a PNG past the default limits is refused from its header") {
  CHECK(load_error(Png{{16384, 16385}, 8, rgba, ""}.file()) == Has{"limit of 268435456 pixels"});
  CHECK(load_error(Png{{2000000, 1}, 8, rgba, ""}.file()) == Has{"65535 pixels for a side"});
}

TEST_CASE("an animated PNG gives its first picture, and is not passed off as a whole animation") {
  const Bytes file =
      Png{{1, 1}, 8, grey, bytes_of({0, 7}), chunk("acTL", big_endian(2) + big_endian(0))}.file();
  CHECK(colors_of(load_image(file)) == Colors{{7, 7, 7}});
  CHECK(error_of([&] { load_animation(file); }) == Has{"animated PNG"});
}
