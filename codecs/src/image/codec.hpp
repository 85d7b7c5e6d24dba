// What each file type provides.
#pragma once

#include <cstdint>
#include <memory>

#include <softblit/codecs/animation.hpp>

#include "io/input.hpp"
#include "io/output.hpp"

namespace softblit::detail {

constexpr std::int64_t pixels_in(Size size) {
  return std::int64_t{size.w} * size.h;
}

/// Reads one file. Its constructor reads the headers, and checks them against the limits.
class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  const ImageInfo& info() const { return info_; }

  /// How many pixels reading every frame goes through.
  virtual std::int64_t total_pixels() const { return pixels_in(info_.size) * info_.frames; }

  /// Call it at most `info().frames` times.
  virtual Frame next() = 0;

 protected:
  ImageInfo info_;
};

/// The size that a header states. Throws if it is empty or past a limit.
Size checked_size(std::int64_t width, std::int64_t height, const LoadOptions& options);

/// The decoder for whatever type of file `input` holds. It borrows `input`.
std::unique_ptr<Decoder> open_decoder(Input& input, const LoadOptions& options);

/// Throws if `image` is empty.
void check_has_pixels(const View& image);

void encode(Output& output, const View& image, FileType type, const SaveOptions& options);

}  // namespace softblit::detail
