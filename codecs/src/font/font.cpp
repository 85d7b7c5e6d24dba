#include <softblit/codecs/font.hpp>

#include "font/face.hpp"
#include "io/errors.hpp"

namespace softblit {

using namespace detail;

namespace {

Font read_font(Input file, int size, const FontOptions& options) {
  check_range("size", size, 1, 1024);
  check_range("face", options.face, 0, 65535);
  return Font(open_face(file, size, options));
}

}  // namespace

Font load_font(const std::filesystem::path& path, int size, const FontOptions& options) {
  return naming(display_name(path), [&] { return read_font(Input(path), size, options); });
}

Font load_font(std::span<const std::byte> file, int size, const FontOptions& options) {
  return naming("font in memory", [&] { return read_font(Input(file), size, options); });
}

}  // namespace softblit
