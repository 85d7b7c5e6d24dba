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

}  // namespace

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
    file += segment(0xDA, bytes_of({1, 1, 0, 0, 0, 0})) + "\x3F";
  }
  CHECK(load_error(to_bytes(file + "\xFF\xD9")) == Has{"limit of 500 JPEG scans"});
}
