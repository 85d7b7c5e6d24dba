// Each codec library called directly, as its manual shows, with no checks and softblit's settings.
#pragma once

#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <softblit/core.hpp>

namespace softblit::bench {

struct FreePixels {
  void operator()(void* pixels) const { std::free(pixels); }
};

/// Rows without padding.
using Pixels = std::unique_ptr<void, FreePixels>;
using File = std::vector<std::byte>;

/// Pixels are as the file has them: rgba32, rgb24 or index8.
Pixels bare_decode_png(std::span<const std::byte> file);
File bare_encode_png(const View& image);

/// Pixels are bgrx32.
Pixels bare_decode_jpeg(std::span<const std::byte> file);
File bare_encode_jpeg(const View& image);

/// Pixels are index8, with 256 colours.
Pixels bare_decode_gif(std::span<const std::byte> file);
File bare_encode_gif(const View& image);

/// The libraries and their versions.
std::string describe_codec_libraries();

}  // namespace softblit::bench
