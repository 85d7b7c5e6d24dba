#include "image/reader.hpp"

#include <utility>

#include <softblit/core/convert.hpp>

#include "io/errors.hpp"

namespace softblit::detail {

Reader::Reader(const std::filesystem::path& path, const LoadOptions& options)
    : name_(display_name(path)),
      options_(options),
      input_(naming(name_, [&] { return Input(path); })) {}

Reader::Reader(std::span<const std::byte> file, const LoadOptions& options)
    : name_("image in memory"), options_(options), input_(file) {}

std::unique_ptr<Decoder> Reader::open() {
  return naming(name_, [&] { return open_decoder(input_, options_); });
}

void Reader::check_all_frames_fit() const {
  const int frames = info().frames;
  if (frames > 1 && decoder_->total_pixels() > options_.max_animation_pixels) {
    throw Error(name_ + ": too large: " + std::to_string(frames) + " frames with " +
                std::to_string(decoder_->total_pixels()) + " pixels in all are over the limit of " +
                std::to_string(options_.max_animation_pixels) + " for an animation");
  }
}

Frame Reader::next() {
  return naming(name_, [&] {
    if (std::exchange(failed_, true)) {
      throw Error("an earlier frame could not be read");
    }
    Frame frame = decoder_->next();
    if (options_.format && options_.format != frame.image.format()) {
      frame.image = convert(frame.image, *options_.format);
    }
    failed_ = false;
    ++frames_read_;
    return frame;
  });
}

}  // namespace softblit::detail
