#pragma once

#include <chrono>

#include "gif/block_writer.hpp"
#include "image/codec.hpp"

namespace softblit::detail {

/// Writes an animation, storing only the rectangle that changes in each frame.
///
/// A pixel can become clear only through the disposal of the frame before, so each frame is held
/// back until the next one is known.
class GifEncoder {
 public:
  GifEncoder(Output& output, int plays, const SaveOptions& options);

  void add(const View& image, std::chrono::milliseconds delay);
  void finish();

 private:
  Centiseconds round_delay(std::chrono::milliseconds delay);
  void write_held(Rect vanishing);

  GifBlockWriter blocks_;
  int plays_;
  bool dither_;
  /// What the frames that are written leave on the screen, before their colours were reduced.
  Surface screen_;
  Surface held_;
  Centiseconds held_delay_{};
  /// The first frame as it was given, if a GIF can hold it so.
  Surface first_indices_;
  /// Time that rounding has left out so far.
  std::chrono::milliseconds owed_{};
};

void encode_gif(Output& output, const View& image, const SaveOptions& options);

}  // namespace softblit::detail
