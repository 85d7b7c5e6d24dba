#include "image/codec.hpp"

#include <array>
#include <string>

#include "bmp/decoder.hpp"
#include "bmp/encoder.hpp"
#include "gif/decoder.hpp"
#include "gif/encoder.hpp"
#include "io/errors.hpp"
#include "jpeg/decoder.hpp"
#include "jpeg/encoder.hpp"
#include "png/decoder.hpp"
#include "png/encoder.hpp"

namespace softblit {
namespace {

using namespace detail;

struct Codec {
  std::string_view name;
  /// Each has a space after it.
  std::string_view extensions;
  std::string_view signature;
  std::unique_ptr<Decoder> (*open)(Input&, const LoadOptions&);
  void (*encode)(Output&, const View&, const SaveOptions&);
};

/// In the order of FileType.
constexpr std::array codecs = {
    Codec{"png", ".png ", "\x89PNG", open_png, encode_png},
    Codec{"jpeg", ".jpg .jpeg .jpe .jfif ", "\xFF\xD8\xFF", open_jpeg, encode_jpeg},
    Codec{"gif", ".gif ", "GIF8", open_gif, encode_gif},
    Codec{"bmp", ".bmp .dib ", "BM", open_bmp, encode_bmp},
};

/// Files that people mistake for ones that we read.
struct Stranger {
  std::size_t offset;
  std::string_view signature;
  std::string_view what;
};

constexpr std::array strangers = {
    Stranger{8, "WEBP", "a WebP image"},
    Stranger{4, "ftypavif", "an AVIF image"},
    Stranger{4, "ftypheic", "a HEIC image"},
    Stranger{0, "II*", "a TIFF image"},
    Stranger{0, std::string_view("MM\0*", 4), "a TIFF image"},
    Stranger{0, "version https://git-lfs", "a Git LFS pointer"},
};

const Codec& codec_for(FileType type) {
  check_range("the FileType", static_cast<int>(type), 0, codecs.size() - 1);
  return codecs[static_cast<std::size_t>(type)];
}

}  // namespace

std::string_view to_string(FileType type) {
  return codec_for(type).name;
}

std::optional<FileType> file_type_for(const std::filesystem::path& path) {
  const std::string extension = lower_case_extension(path);
  for (std::size_t i = 0; i < codecs.size() && !extension.empty(); ++i) {
    if (codecs[i].extensions.find(extension + ' ') != std::string_view::npos) {
      return static_cast<FileType>(i);
    }
  }
  return std::nullopt;
}

Size detail::checked_size(std::int64_t width, std::int64_t height, const LoadOptions& options) {
  const std::string size = std::to_string(width) + "x" + std::to_string(height);
  if (width <= 0 || height <= 0) {
    throw Error("corrupt: the image's size is given as " + size);
  }
  if (width > max_side || height > max_side) {
    throw Error("too large: " + size + " is over the limit of " + std::to_string(max_side) +
                " pixels for a side");
  }
  if (width * height > options.max_image_pixels) {
    throw Error("too large: " + size + " is over the limit of " +
                std::to_string(options.max_image_pixels) + " pixels for an image");
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

std::unique_ptr<Decoder> detail::open_decoder(Input& input, const LoadOptions& options) {
  const std::span<const std::byte> bytes = input.peek();
  if (bytes.empty()) {
    throw Error("the file is empty");
  }
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  for (const Codec& codec : codecs) {
    if (start.starts_with(codec.signature)) {
      return codec.open(input, options);
    }
  }
  if (is_packed_dib(bytes)) {
    return open_dib(input, options);
  }
  for (const auto& [offset, signature, what] : strangers) {
    if (start.size() > offset && start.substr(offset).starts_with(signature)) {
      throw Error("unsupported: this is " + std::string(what) + ", not PNG, JPEG, GIF or BMP");
    }
  }
  throw Error("unsupported: not a PNG, JPEG, GIF or BMP image");
}

void detail::check_has_pixels(const View& image) {
  if (image.empty()) {
    throw Error("an image of " + to_text(image.size()) + " has no pixels to save");
  }
}

void detail::encode(Output& output, const View& image, FileType type, const SaveOptions& options) {
  check_has_pixels(image);
  codec_for(type).encode(output, image, options);
}

}  // namespace softblit
