#include "gif/decoder.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <softblit/core/error.hpp>

#include "gif/block_reader.hpp"
#include "gif/canvas.hpp"

namespace softblit::detail {
namespace {

struct Survey {
  ImageInfo info = {.type = FileType::gif, .frames = 0};
  /// An image that is larger than the screen is decoded whole, so it counts whole.
  std::int64_t total_pixels = 0;
};

/// A GIF does not say how many frames it has, so limits and truncation need a walk to its end.
Survey survey(Input& input, const LoadOptions& options) {
  GifBlockReader blocks(input);
  Survey found;
  ImageInfo& info = found.info;
  for (; info.frames < INT_MAX && blocks.find_image(); ++info.frames) {
    const Rect area = blocks.area();
    if (!area.empty()) {
      checked_size(area.w, area.h, options);
    }
    if (info.frames == 0) {
      // As in browsers, a screen that is too small for the first image grows.
      info.size = checked_size(std::max<std::int64_t>(blocks.screen().w, area.right()),
                               std::max<std::int64_t>(blocks.screen().h, area.bottom()), options);
    }
    found.total_pixels += std::max(pixels_in(info.size), pixels_in(area.size()));
    blocks.skip_image();
  }
  if (info.frames == 0) {
    throw Error("corrupt GIF: it holds no image");
  }
  info.plays = blocks.plays();
  return found;
}

class GifDecoder final : public Decoder {
 public:
  GifDecoder(Input& input, const Survey& found)
      : blocks_(input),
        canvas_(found.info.size),
        frames_left_(found.info.frames),
        total_pixels_(found.total_pixels) {
    info_ = found.info;
  }

  std::int64_t total_pixels() const override { return total_pixels_; }

  Frame next() override {
    if (!blocks_.find_image()) {
      throw Error("the file changed while it was being read");
    }
    canvas_.draw(blocks_.read_image());
    if (--frames_left_ == 0) {
      return {std::move(canvas_.image), blocks_.delay()};
    }
    return {canvas_.image, blocks_.delay()};
  }

 private:
  GifBlockReader blocks_;
  GifCanvas canvas_;
  int frames_left_;
  std::int64_t total_pixels_;
};

}  // namespace

std::unique_ptr<Decoder> open_gif(Input& input, const LoadOptions& options) {
  return std::make_unique<GifDecoder>(input, survey(input, options));
}

}  // namespace softblit::detail
