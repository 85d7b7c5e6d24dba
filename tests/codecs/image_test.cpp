// What holds for every type of file.
#include <algorithm>
#include <future>

#include "files.hpp"

using namespace softblit;
using namespace softblit::test;
namespace fs = std::filesystem;

namespace {

constexpr std::array all_types = {FileType::png, FileType::jpeg, FileType::gif, FileType::bmp};

fs::path named(const fs::path& stem, FileType type) {
  return fs::path(stem).replace_extension(to_string(type));
}

/// The same pixels, upside down in memory.
View bottom_up(const View& image) {
  return {image.row(image.height() - 1).data(), image.size(), -image.stride(), image.format(),
          image.palette()};
}

}  // namespace

TEST_CASE("PNG and BMP keep the straight colours of every format, hidden ones too") {
  Random random(1);
  for (int round = 0; round < 8; ++round) {
    for (const Format format : all_formats) {
      const Surface pixels = random.picture({random.between(1, 70), random.between(1, 9)}, format);
      const View image = random.one_in(2) ? bottom_up(pixels) : pixels.view();
      for (const FileType type : {FileType::png, FileType::bmp}) {
        INFO(format, " as ", to_string(type), ", round ", round);
        const Surface loaded = load_image(encode_image(image, type), {Format::rgba32});
        CHECK(difference(loaded, convert(image, Format::rgba32)) == "");
      }
    }
  }
}

TEST_CASE("a palette image keeps its indices, even among equal colours") {
  Random random(2);
  for (const int count : {1, 2, 3, 4, 5, 16, 17, 255, 256}) {
    std::vector<Color> colors(count, Color{9, 8, 7});
    colors.back() = {200, 100, 0};
    Surface image({random.between(1, 40), 9}, Format::index8, Palette(colors));
    for (int i = 0; i < image.width() * image.height(); ++i) {
      set_raw_pixel(image, {i / 9, i % 9}, random.between(0, count - 1));
    }
    for (const FileType type : {FileType::png, FileType::gif, FileType::bmp}) {
      INFO(count, " colours as ", to_string(type));
      const Surface loaded = load_image(encode_image(image, type));
      CHECK(difference(loaded, image) == "");
      CHECK(std::equal(colors.begin(), colors.end(), loaded.palette().begin()));
    }
  }
}

TEST_CASE("an index beyond the palette is saved as the black that it shows") {
  Surface image({2, 1}, Format::index8, {{255, 0, 0}, {0, 255, 0}});
  set_raw_pixel(image, {1, 0}, 201);
  for (const FileType type : {FileType::png, FileType::gif, FileType::bmp}) {
    CHECK(compare(image, load_image(encode_image(image, type))));
  }
}

TEST_CASE("any file loads in any format that is asked for") {
  for (const FileType type : all_types) {
    const Bytes file = encode_image(gradient({33, 9}), type);
    for (const Format format : all_formats) {
      INFO(to_string(type), " as ", format);
      CHECK(difference(load_image(file, {format}), convert(load_image(file), format)) == "");
    }
  }
}

TEST_CASE("a file is recognised by its content, under any Unicode name") {
  const TempFolder folder;
  Random random(3);
  // Noise makes each file longer than one piece of input.
  const Surface image = random.picture({400, 300}, Format::rgb24);
  for (const FileType type : all_types) {
    const fs::path path = folder / named(u8"ü 画像 🙂", type);
    save_image(path, image);
    CHECK(read_file(path) == encode_image(image, type));
    fs::rename(path, folder / u8"wrong é.png");
    CHECK(AnimationReader(folder / u8"wrong é.png").info().type == type);
    CHECK(compare(load_image(folder / u8"wrong é.png"), load_image(encode_image(image, type))));
  }
}

TEST_CASE("an extension names its type in any letter case") {
  CHECK(file_type_for("a.PNG") == FileType::png);
  CHECK(file_type_for("a.png.Jpg") == FileType::jpeg);
  CHECK(file_type_for("a.jpeg") == FileType::jpeg);
  for (const char* name : {"png", "a.", "a.pn", "a.pngs", "a.png/b", "a.jpg .gi"}) {
    CHECK_FALSE(file_type_for(name));
  }
}

TEST_CASE("a file cut short anywhere is an error") {
  Random random(4);
  for (const FileType type : all_types) {
    for (const Format format : {Format::index8, Format::rgba32}) {
      Bytes file = encode_image(random.picture({9, 5}, format), type);
      for (file.pop_back(); file.size() >= 4; file.pop_back()) {
        INFO(to_string(type), " of ", file.size(), " bytes");
        REQUIRE(load_error(file) == Has{"image in memory: truncated"});
      }
    }
  }
}

TEST_CASE("damaged bytes give an Error or a picture, and never another picture from a PNG") {
  Random random(5);
  for (const FileType type : all_types) {
    int errors = 0;
    for (int round = 0; round < 300; ++round) {
      const Surface image = random.picture({13, 7}, random.pick(all_formats));
      Bytes file = encode_image(image, type);
      for (int hits = random.between(1, 3); hits > 0; --hits) {
        const int last = static_cast<int>(file.size()) - 1;
        file[random.between(0, random.one_in(2) ? last : std::min(last, 60))] =
            std::byte{random.channel()};
      }
      try {
        const Surface loaded = load_image(file, {.max_image_pixels = 1 << 16});
        INFO("round ", round);
        CHECK((type != FileType::png || compare(image, loaded)));
      } catch (const Error&) {
        ++errors;
      }
    }
    CHECK(errors > 30);
  }
}

TEST_CASE("an error names the file and the cause") {
  const TempFolder folder;
  const auto error_for = [&](std::string_view content) {
    write_file(folder / "a.png", to_bytes(content));
    return error_of([&] { load_image(folder / "a.png"); });
  };
  CHECK(error_for("") == Has{"a.png: the file is empty"});
  CHECK(error_for("<html>Not found</html>") == Has{"a.png: unsupported: not a PNG"});
  CHECK(error_for("RIFF1234WEBPVP8 ") == Has{"a.png: unsupported: this is a WebP image"});
  CHECK(error_for("version https://git-lfs.github.com/spec/v1\n") == Has{"Git LFS pointer"});
  CHECK(error_of([&] { load_image(folder / "b.png"); }) == Has{"b.png: cannot open: No such"});
  CHECK(error_of([&] { load_image(folder.path()); }) == Has{"is a directory"});
  CHECK(error_of([&] { load_image(u8"a\n\x1b\u009b.png"); }) == Has{"a\\x0a\\x1b\\xc2\\x9b.png"});
}

TEST_CASE("an image past the caller's limit is refused") {
  for (const FileType type : all_types) {
    const Bytes file = encode_image(gradient({20, 10}), type);
    CHECK(load_error(file, {.max_image_pixels = 200}) == "no error");
    CHECK(load_error(file, {.max_image_pixels = 199}) ==
          Has{"too large: 20x10 is over the limit of 199 pixels"});
  }
}

TEST_CASE("a failed save leaves the old file, and nothing else") {
  const TempFolder folder;
  const Bytes old = to_bytes("old");
  write_file(folder / "a.jpg", old);
  const auto error_for = [&](const char* name, const View& image, const SaveOptions& options = {}) {
    return error_of([&] { save_image(folder / name, image, options); });
  };
  const Surface image = gradient({4, 4});
  CHECK(error_for("a.jpg", Surface({65535, 1}, Format::rgb24)) == Has{"a.jpg: cannot encode"});
  CHECK(error_for("a.jpg", Surface({0, 4}, Format::rgb24)) == Has{"0x4 has no pixels"});
  CHECK(error_for("a.jpg", image, {.quality = 0}) == Has{"quality is 0"});
  CHECK(error_for("a.png", image, {.compression = 10}) == Has{"compression is 10"});
  CHECK(error_for("a.tiff", image) == Has{"a.tiff: unsupported extension"});
  CHECK(error_for("nowhere/a.png", image) == Has{"a.png: cannot create: No such"});
  CHECK(read_file(folder / "a.jpg") == old);
  CHECK(folder.listing() == "a.jpg");

  CHECK(error_for("a.jpg", image) == "no error");
  CHECK(load_image(folder / "a.jpg").size() == image.size());
  CHECK(folder.listing() == "a.jpg");
}

TEST_CASE("threads encode, load, convert and compare at once") {
  const Surface picture = Random(83).picture({70, 50}, Format::rgb24);
  for (const FileType type : all_types) {
    const auto round_trip = [&] {
      return convert(load_image(encode_image(picture, type)), Format::index8);
    };
    const Surface expected = round_trip();
    std::array<std::future<Comparison>, 4> results;
    for (auto& result : results) {
      result = std::async(std::launch::async, [&] { return compare(round_trip(), expected); });
    }
    for (auto& result : results) {
      CHECK(result.get());
    }
  }
}

#ifdef __linux__

TEST_CASE("saving goes through a link, and keeps the file's permissions") {
  const TempFolder folder;
  constexpr fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
  write_file(folder / "real.png", {});
  fs::permissions(folder / "real.png", secret);
  fs::create_symlink("real.png", folder / "link.png");
  save_image(folder / "link.png", gradient({4, 4}));
  CHECK(fs::is_symlink(folder / "link.png"));
  CHECK(compare(load_image(folder / "real.png"), gradient({4, 4})));
  CHECK(fs::status(folder / "real.png").permissions() == secret);

  fs::create_symlink("loop.png", folder / "loop.png");
  CHECK(error_of([&] { save_image(folder / "loop.png", gradient({4, 4})); }) == Has{"loop.png: "});
}

#endif
