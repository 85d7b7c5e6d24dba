// What each file type provides.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include <softblit/codecs/image.hpp>

#include "io/input.hpp"
#include "io/output.hpp"

namespace softblit::detail {

/// Reads one file. Its constructor reads the headers, and checks them against the limits.
class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  const ImageInfo& info() const { return info_; }

  /// The whole canvas. Call it at most `info().frames` times.
  virtual Surface next_image() = 0;

  /// How long the last image is shown.
  virtual std::chrono::milliseconds delay() const { return {}; }

 protected:
  ImageInfo info_;
};

/// The size that a header states. Throws if it is empty or past a limit.
Size checked_size(std::int64_t width, std::int64_t height, const LoadOptions& options);

/// The decoder for whatever type of file `input` holds. It borrows `input`.
std::unique_ptr<Decoder> open_decoder(Input& input, const LoadOptions& options);

/// The type to save `path` as. Throws if its extension names none.
FileType type_to_save(const std::filesystem::path& path);

void encode(Output& output, const View& image, FileType type, const SaveOptions& options);

}  // namespace softblit::detail
