// Reading GIFs that are put together here, byte by byte.
#include "files.hpp"
#include "support/colors.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;

namespace {

enum Disposal { keep = 1, to_background, to_previous };

struct Image {
  Rect area;
  /// A digit for each pixel. The global table is red, green, blue and white.
  std::string indices;
  Disposal disposal = keep;
  int transparent = -1;
  std::string local_table = {};
  bool interlaced = false;
  int delay = 0;
};

std::string encoded(const Image& image) {
  std::string bytes = bytes_of({0x21, 0xF9, 4, image.disposal << 2 | (image.transparent >= 0)}) +
                      little_endian(image.delay, 2) + bytes_of({image.transparent, 0, 0x2C});
  for (const int value : {image.area.x, image.area.y, image.area.w, image.area.h}) {
    bytes += little_endian(value, 2);
  }
  bytes += bytes_of({(image.local_table.empty() ? 0 : 0x80) | (image.interlaced ? 0x40 : 0)});
  // With 7-bit indices, a few codes are plain bytes: "clear", the indices and "end".
  bytes += image.local_table + bytes_of({7, static_cast<int>(image.indices.size()) + 2, 128});
  for (const char digit : image.indices) {
    bytes += static_cast<char>(digit - '0');
  }
  return bytes + bytes_of({129, 0});
}

Bytes gif(Size screen, const std::vector<Image>& images, const std::string& blocks = "") {
  std::string bytes = "GIF89a" + little_endian(screen.w, 2) + little_endian(screen.h, 2) +
                      bytes_of({0x81, 1, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255}) +
                      blocks;
  for (const Image& image : images) {
    bytes += encoded(image);
  }
  return to_bytes(bytes + ';');
}

/// Each frame as letters for its colours, with a dot for a clear pixel.
std::string frames_in(const Bytes& file) {
  std::string text;
  for (const Frame& frame : load_animation(file).frames) {
    text += text.empty() ? "" : " ";
    for (const Color c : colors_of(frame.image)) {
      text += c.a == 0     ? '.'
              : c == red   ? 'r'
              : c == green ? 'g'
              : c == blue  ? 'b'
              : c == white ? 'w'
                           : '?';
    }
  }
  return text;
}

const Image all_red = {{0, 0, 4, 1}, "0000"};

}  // namespace

TEST_CASE("the earlier frame shows through and around a GIF's small patch") {
  const Bytes file = gif({4, 1}, {all_red, {{1, 0, 2, 1}, "31", keep, 3}});
  CHECK(frames_in(file) == "rrrr rrgr");
  CHECK(load_animation(file).frames[1].image.format() == Format::index8);
}

TEST_CASE("each disposal acts on its own image's area") {
  const auto second_is = [](Disposal disposal) {
    return frames_in(gif({4, 1}, {all_red, {{1, 0, 2, 1}, "11", disposal}, {{2, 0, 1, 1}, "2"}}));
  };
  CHECK(second_is(keep) == "rrrr rggr rgbr");
  CHECK(second_is(to_background) == "rrrr rggr r.br");
  CHECK(second_is(to_previous) == "rrrr rggr rrbr");
  CHECK(frames_in(gif({2, 1}, {{{0, 0, 2, 1}, "00", to_previous}, {{0, 0, 1, 1}, "1"}})) ==
        "rr g.");
}

TEST_CASE("an index that is transparent in one image may be a colour in the next") {
  CHECK(frames_in(gif({2, 1}, {{{0, 0, 2, 1}, "13", keep, 1}, {{1, 0, 1, 1}, "1"}})) == ".w .g");
}

TEST_CASE("a local colour table holds for its own image only") {
  const Image local = {{0, 0, 1, 1}, "0", to_previous, -1, bytes_of({0, 0, 255, 0, 0, 0})};
  CHECK(frames_in(gif({4, 1}, {all_red, local, {{3, 0, 1, 1}, "1"}})) == "rrrr brrr rrrg");
}

TEST_CASE("an interlaced GIF's rows land in their places") {
  CHECK(frames_in(gif({1, 5}, {{{0, 0, 1, 5}, "01233", keep, -1, "", true}})) == "rwbwg");
}

TEST_CASE("a GIF's screen starts clear, grows for the first image and clips the later ones") {
  CHECK(frames_in(gif({3, 1}, {{{1, 0, 1, 1}, "2"}, {{2, 0, 3, 1}, "111"}})) == ".b. .bg");
  CHECK(frames_in(gif({0, 0}, {all_red, {{9, 9, 1, 1}, "1"}, {{}, ""}})) == "rrrr rrrr rrrr");
}

TEST_CASE("a GIF plays once more than it repeats, and its delays are as stored") {
  const auto repeating = [](int times) {
    return load_animation(
        gif({4, 1}, {all_red}, "\x21\xFF\x0BNETSCAPE2.0" + bytes_of({3, 1, times, 0, 0})));
  };
  CHECK(repeating(0).plays == 0);
  CHECK(repeating(2).plays == 3);
  const Animation plain =
      load_animation(gif({4, 1}, {all_red, {.area = {}, .indices = "", .delay = 300}}));
  CHECK(plain.plays == 1);
  CHECK(plain.frames[0].delay == 0ms);
  CHECK(plain.frames[1].delay == 3000ms);
}

TEST_CASE("a GIF with no image, or with too few pixels, is corrupt") {
  CHECK(load_error(gif({4, 1}, {})) == Has{"holds no image"});
  CHECK(load_error(gif({4, 1}, {{{0, 0, 4, 1}, "000"}})) == Has{"corrupt GIF"});
  CHECK(frames_in(gif({4, 1}, {all_red}, bytes_of({0x21, 0xFE, 1, 'x', 0, 0}))) == "rrrr");
}

TEST_CASE("an animation past the limit is refused before any frame is made") {
  const Bytes file = gif({16384, 16384}, std::vector(5, all_red));
  CHECK(error_of([&] { AnimationReader reader(file); }) ==
        Has{"5 frames with 1342177280 pixels in all are over the limit of 1073741824"});

  const Bytes small = gif({4, 1}, std::vector(5, all_red));
  CHECK(load_animation(small, {.max_animation_pixels = 20}).frames.size() == 5);
  CHECK(error_of([&] { load_animation(small, {.max_animation_pixels = 19}); }) == Has{"too large"});
  CHECK(load_error(small, {.max_animation_pixels = 19}) == "no error");
  CHECK(load_error(gif({4, 1}, {all_red, {{0, 0, 65535, 65535}, ""}})) == Has{"too large"});

  const Bytes overhanging = gif({4, 1}, {all_red, {{0, 0, 17, 1}, ""}});
  CHECK(error_of([&] { load_animation(overhanging, {.max_animation_pixels = 20}); }) ==
        Has{"21 pixels in all"});
}

TEST_CASE("a reader gives the frames before a damaged one, and then only errors") {
  const Bytes file = gif({4, 1}, {all_red, {{0, 0, 4, 1}, "0"}, all_red});
  AnimationReader reader(file);
  CHECK(reader.info().frames == 3);
  CHECK(reader.next().has_value());
  CHECK(error_of([&] { reader.next(); }) == Has{"corrupt GIF"});
  CHECK(error_of([&] { reader.next(); }) == Has{"an earlier frame"});
}
