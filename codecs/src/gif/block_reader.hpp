#pragma once

#include <gif_lib.h>

#include <chrono>
#include <memory>

#include "gif/patch.hpp"
#include "io/input.hpp"
#include "io/trap.hpp"

namespace softblit::detail {

/// Walks a GIF's blocks with giflib, from the start of the input.
class GifBlockReader {
 public:
  explicit GifBlockReader(Input& input);
  GifBlockReader(const GifBlockReader&) = delete;
  GifBlockReader& operator=(const GifBlockReader&) = delete;

  Size screen() const { return {file_->SWidth, file_->SHeight}; }

  /// As far as the blocks so far say. 0 is for ever.
  int plays() const { return plays_; }

  /// Moves to the next image, which must then be read or skipped. False at the end of the file.
  bool find_image();

  Rect area() const;
  std::chrono::milliseconds delay() const;
  Patch read_image();
  void skip_image();

 private:
  struct Close {
    void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
  };

  void read_extension();
  Palette palette() const;
  void check(int status);

  static constexpr GraphicsControlBlock no_control = {DISPOSAL_UNSPECIFIED, false, 0,
                                                      NO_TRANSPARENT_COLOR};

  Input& input_;
  Trap trap_;
  std::unique_ptr<GifFileType, Close> file_;
  GraphicsControlBlock control_ = no_control;
  int plays_ = 1;
};

}  // namespace softblit::detail
