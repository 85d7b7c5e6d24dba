#include <softblit/codecs/image.hpp>

#include <utility>

#include "image/reader.hpp"
#include "io/errors.hpp"

namespace softblit {

using namespace detail;

Surface load_image(const std::filesystem::path& path, const LoadOptions& options) {
  return Reader(path, options).next_image();
}

Surface load_image(std::span<const std::byte> file, const LoadOptions& options) {
  return Reader(file, options).next_image();
}

void save_image(const std::filesystem::path& path, const View& image, const SaveOptions& options) {
  naming(display_name(path), [&] {
    const FileType type = type_to_save(path);
    FileOutput output(path);
    encode(output, image, type, options);
    output.commit();
  });
}

std::vector<std::byte> encode_image(const View& image, FileType type, const SaveOptions& options) {
  MemoryOutput output;
  encode(output, image, type, options);
  return std::move(output.bytes);
}

}  // namespace softblit
