#pragma once

#include <vector>

#include "image/codec.hpp"
#include "png/session.hpp"

namespace softblit::detail {

/// Reads a PNG whole or in bands, and at 8 bits or 16.
class PngDecoder final : public Decoder {
 public:
  PngDecoder(Input& input, const LoadOptions& options);

  Frame next() override;

  /// Whether read_band() can be used: the rows come in order, and there is one frame.
  bool has_bands() const { return passes_ == 1 && info_.frames == 1; }

  /// Room for that many rows, with the image's format and palette.
  Surface make_band(int rows) const { return {{info_.size.w, rows}, format_, palette_}; }

  /// Fills `band` with the next rows.
  void read_band(const MutView& band);

  /// The next rows of a deep image as red, green, blue and alpha, each in two bytes, high one
  /// first. Unless it has bands, that must be all of them.
  std::vector<std::byte> read_deep(int rows);

  int rows_left() const { return info_.size.h - rows_read_; }

 private:
  void read_header();
  void choose_format();
  int count_frames() const;
  void read_rows(std::byte* first, std::ptrdiff_t stride, int count);

  PngSession session_;
  Format format_ = Format::rgba32;
  Palette palette_;
  int passes_ = 1;
  int rows_read_ = 0;
};

std::unique_ptr<Decoder> open_png(Input& input, const LoadOptions& options);

}  // namespace softblit::detail
