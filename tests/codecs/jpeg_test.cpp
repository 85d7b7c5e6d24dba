#include "files.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::string_literals;

namespace {

std::string jpeg_of(const View& image, int quality = 90) {
  return to_text(encode_image(image, FileType::jpeg, {.quality = quality}));
}

std::string segment(int marker, const std::string& data) {
  const int length = static_cast<int>(data.size()) + 2;
  return bytes_of({0xFF, marker, length >> 8, length & 255}) + data;
}

/// `bytes` go between the first two segments.
Bytes with_inserted(std::string file, const std::string& bytes) {
  return to_bytes(file.insert(file.find("\xFF\xDB"), bytes));
}

/// A segment whose directory has the picture's width, and then its orientation.
std::string exif(int orientation, bool high_first = false, int value_bytes = 2) {
  const auto number = [&](int value, int bytes) {
    const std::string digits = little_endian(value, bytes);
    return high_first ? std::string(digits.rbegin(), digits.rend()) : digits;
  };
  const auto entry = [&](int tag, int value) {
    return number(tag, 2) + number(value_bytes == 2 ? 3 : 4, 2) + number(1, 4) +
           number(value, value_bytes) + std::string(4 - value_bytes, 0);
  };
  return "Exif\0\0"s + (high_first ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) +
         entry(0x0100, 5) + entry(0x0112, orientation) + number(0, 4);
}

/// As the EXIF standard words it: the sides on which the stored top row and left column are seen.
Surface upright(const View& stored, int orientation) {
  constexpr std::array sides = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
  const std::string_view side = sides.at(orientation - 1);
  const bool sideways = side[0] == 'L' || side[0] == 'R';
  const auto [w, h] = stored.size();
  Surface seen(sideways ? Size{h, w} : Size{w, h}, stored.format(), stored.palette());
  for (int y = 0; y < h; ++y) {
    for (int x = 0; x < w; ++x) {
      const int row = side[0] == 'T' || side[0] == 'L' ? y : h - 1 - y;
      const int column = side[1] == 'T' || side[1] == 'L' ? x : w - 1 - x;
      set_raw_pixel(seen, sideways ? Point{row, column} : Point{column, row},
                    raw_pixel(stored, {x, y}));
    }
  }
  return seen;
}

}  // namespace

TEST_CASE("a JPEG is set upright as its EXIF says") {
  Random random(10);
  // Taller than two of the bands in which it is turned.
  const std::string file = jpeg_of(random.picture({21, 135}, Format::rgb24));
  for (const Format format : {Format::bgrx32, Format::rgba32, Format::rgb24, Format::rgb565}) {
    const Surface stored = load_image(to_bytes(file), {format});
    for (int orientation = 1; orientation <= 8; ++orientation) {
      INFO(format, ", orientation ", orientation);
      const std::string tag = exif(orientation, random.one_in(2), random.one_in(2) ? 2 : 4);
      const Bytes tagged = with_inserted(file, segment(0xE1, tag));
      const Surface expected = upright(stored, orientation);
      CHECK(difference(load_image(tagged, {format}), expected) == "");
      CHECK(AnimationReader(tagged).info().size == expected.size());
    }
  }
}

TEST_CASE("only the first sound EXIF orientation before the pixels counts") {
  const std::string file = jpeg_of(gradient({8, 4}));
  const auto is_turned = [&](const std::string& segments) {
    return load_image(with_inserted(file, segments)).size() == Size{4, 8};
  };
  CHECK(is_turned(segment(0xE1, "XMP") + segment(0xE1, exif(6)) + segment(0xE1, exif(1))));
  CHECK_FALSE(is_turned(segment(0xE1, exif(1)) + segment(0xE1, exif(6))));
  CHECK_FALSE(is_turned(segment(0xE1, exif(0)) + segment(0xE1, exif(9))));
  CHECK_FALSE(is_turned(segment(0xE1, exif(6).replace(10, 4, 4, '\xFF'))));
  const std::size_t value_end = exif(6).size() - 6;
  for (std::size_t size = 0; size <= exif(6).size(); ++size) {
    CHECK(is_turned(segment(0xE1, exif(6).substr(0, size))) == (size >= value_end));
  }
  const std::string late = std::string(file).insert(file.size() - 2, segment(0xE1, exif(6)));
  CHECK(compare(load_image(to_bytes(file)), load_image(to_bytes(late))));
}

TEST_CASE("a JPEG of any format is close to the picture on black") {
  Surface art(Size{40, 24}, Format::rgba32);
  blit(art, {0, 0}, gradient(art.size()), {.opacity = 180});
  for (const Format format : all_formats) {
    CAPTURE(format);
    const Surface image = convert(art, format);
    const Surface loaded = load_image(to_bytes(jpeg_of(image, 100)));
    CHECK(compare(convert(image, Format::rgb24), loaded, {.tolerance = 4}));
  }
}

TEST_CASE("a lower quality makes a smaller JPEG") {
  CHECK(jpeg_of(gradient({64, 64}), 30).size() < jpeg_of(gradient({64, 64}), 95).size());
}

TEST_CASE("a grey picture stays grey in a JPEG and a PNG") {
  std::vector<Color> greys;
  for (int i = 0; i < 256; ++i) {
    const auto level = static_cast<std::uint8_t>(i);
    greys.push_back({level, level, level});
  }
  const Surface image = convert(gradient({16, 16}), Format::index8, {.palette = Palette(greys)});
  for (const FileType type : {FileType::jpeg, FileType::png}) {
    const Surface loaded = load_image(encode_image(image, type));
    CHECK(loaded.palette() == image.palette());
    CHECK(compare(image, loaded, {.tolerance = 4}));
  }
}

TEST_CASE("long segments, stray bytes and padding in a JPEG change nothing") {
  const std::string file = jpeg_of(gradient({32, 32}));
  const Surface clean = load_image(to_bytes(file));
  const TempFolder folder;
  write_file(folder / "a.jpg", with_inserted(file, segment(0xE2, std::string(65000, '\xFF')) +
                                                       segment(0xE1, std::string(65000, 'x'))));
  CHECK(compare(clean, load_image(folder / "a.jpg")));
  CHECK(compare(clean, load_image(with_inserted(file, "stray bytes"))));
  CHECK(compare(clean, load_image(to_bytes(file + "a video that the phone appended"))));
  const std::string padded = std::string(file).insert(file.size() - 2, 100, 0);
  CHECK(compare(clean, load_image(to_bytes(padded))));
}

TEST_CASE("a JPEG whose scan is too short or too long is corrupt") {
  const std::string file = jpeg_of(Random(7).picture({64, 64}, Format::rgb24));
  const std::size_t middle = file.size() / 2;
  CHECK(load_error(to_bytes(file.substr(0, middle) + "\xFF\xD9")) == Has{"corrupt JPEG"});
  CHECK(load_error(to_bytes(file.substr(0, middle + 500) + file.substr(middle))) ==
        Has{"corrupt JPEG"});
}

TEST_CASE("a hierarchical JPEG is refused") {
  std::string file = jpeg_of(gradient({8, 8}));
  file[file.find("\xFF\xC0") + 1] = '\xC7';
  CHECK(load_error(to_bytes(file)) == Has{"unsupported JPEG"});
}

TEST_CASE("a JPEG with endless scans is refused") {
  std::string file = jpeg_of(gradient({8, 8}));
  file[file.find("\xFF\xC0") + 1] = '\xC2';
  file.resize(file.find("\xFF\xDA"));
  for (int scan = 0; scan < 600; ++scan) {
    file += segment(0xDA, bytes_of({1, 1, 0, 0, 0, 0})) + bytes_of({0x3F});
  }
  CHECK(load_error(to_bytes(file + "\xFF\xD9")) == Has{"limit of 500 JPEG scans"});
}
