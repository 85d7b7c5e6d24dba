#include "files.hpp"

#include <cstdlib>
#include <fstream>
#include <set>

namespace softblit::test {

namespace fs = std::filesystem;

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / ("softblit-" + std::to_string(std::random_device()()))) {
  REQUIRE(fs::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::listing() const {
  std::set<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_)) {
    names.insert(entry.path().filename().string());
  }
  std::string text;
  for (const std::string& name : names) {
    text += (text.empty() ? "" : " ") + name;
  }
  return text;
}

std::string bytes_of(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) {
    bytes += static_cast<char>(value);
  }
  return bytes;
}

std::string little_endian(std::int64_t value, int bytes) {
  return {reinterpret_cast<const char*>(&value), static_cast<std::size_t>(bytes)};
}

Bytes to_bytes(std::string_view text) {
  if (const char* folder = std::getenv("SOFTBLIT_SEED_FOLDER")) {
    const std::string name = std::to_string(std::hash<std::string_view>()(text));
    std::ofstream(fs::path(folder) / name, std::ios::binary) << text;
  }
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

std::string to_text(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Bytes read_file(const fs::path& path) {
  Bytes bytes(fs::file_size(path));
  std::ifstream file(path, std::ios::binary);
  REQUIRE(file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).good());
  return bytes;
}

void write_file(const fs::path& path, const Bytes& bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  REQUIRE((file << to_text(bytes) << std::flush).good());
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::string load_error(const Bytes& file, const LoadOptions& options) {
  return error_of([&] { load_image(file, options); });
}

std::ostream& operator<<(std::ostream& out, const Colors& colors) {
  for (const Color color : colors) {
    out << color;
  }
  return out;
}

Colors colors_of(const View& image) {
  Colors colors;
  for (int i = 0; i < image.width() * image.height(); ++i) {
    colors.push_back(image.pixel({i % image.width(), i / image.width()}));
  }
  return colors;
}

Surface gradient(Size size) {
  Surface image(size, Format::rgb24);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const auto part = [](int at, int of) { return static_cast<std::uint8_t>(at * 255 / of); };
      image.set_pixel({x, y}, {part(x, size.w), part(y, size.h), part(x + y, size.w + size.h)});
    }
  }
  return image;
}

Surface plain(Size size, Color color, Format format) {
  Surface image(size, format);
  fill(image, image.bounds(), color, Blend::copy);
  return image;
}

}  // namespace softblit::test
