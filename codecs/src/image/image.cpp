#include <softblit/codecs/image.hpp>

#include <utility>

#include "image/reader.hpp"
#include "io/errors.hpp"

namespace softblit {

using namespace detail;

Surface load_image(const std::filesystem::path& path, const LoadOptions& options) {
  return Reader(path, options).next().image;
}

Surface load_image(std::span<const std::byte> file, const LoadOptions& options) {
  return Reader(file, options).next().image;
}

void save_image(const std::filesystem::path& path, const View& image, const SaveOptions& options) {
  const std::optional<FileType> type = file_type_for(path);
  if (!type) {
    throw Error(display_name(path) + ": unsupported extension: use .png, .jpg, .gif or .bmp");
  }
  write_file(path, [&](Output& output) { encode(output, image, *type, options); });
}

std::vector<std::byte> encode_image(const View& image, FileType type, const SaveOptions& options) {
  MemoryOutput output;
  encode(output, image, type, options);
  return std::move(output.bytes);
}

}  // namespace softblit
