#pragma once

#include <gif_lib.h>

#include <memory>

#include "gif/patch.hpp"
#include "io/output.hpp"
#include "io/trap.hpp"

namespace softblit::detail {

/// Writes a GIF's blocks with giflib. Each palette is as a Patch's, and covers its indices.
class GifBlockWriter {
 public:
  explicit GifBlockWriter(Output& output);
  GifBlockWriter(const GifBlockWriter&) = delete;
  GifBlockWriter& operator=(const GifBlockWriter&) = delete;
  ~GifBlockWriter();

  /// `palette` becomes the global table, which images with that very palette share.
  void start(Size screen, const Palette& palette, int plays);
  const Palette& global_palette() const { return global_; }

  void write(Point at, const View& indices, Disposal disposal, Centiseconds delay);
  void finish();

 private:
  void check(int status);

  /// Null once nothing more may be written.
  Output* output_;
  Trap trap_;
  GifFileType* file_ = nullptr;
  Palette global_;
};

}  // namespace softblit::detail
