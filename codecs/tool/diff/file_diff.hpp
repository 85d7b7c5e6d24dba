#pragma once

#include <ostream>

#include "diff/pairs.hpp"

namespace softblit::tool {

/// How two files compare.
struct FileDiff {
  ImageInfo expected = {};
  ImageInfo actual = {};
  /// Over all the frames that both have.
  Comparison pixels = {};
  int different_frames = 0;
  /// The first frame that differs, or else 0.
  int shown_frame = 0;
  bool same_timing = true;
  /// The diff picture of that frame, if it was asked for.
  Surface picture = {};

  bool equal() const { return pixels.equal && expected.frames == actual.frames && same_timing; }
};

/// Prints one line, without its end.
std::ostream& operator<<(std::ostream& out, const FileDiff& diff);

/// Throws Error unless both files decode to the end.
FileDiff compare_files(const Pair& pair, const DiffRequest& request, bool with_picture);

/// Throws Error unless the file decodes to the end.
ImageInfo check_file(const std::filesystem::path& path, const LoadOptions& options);

}  // namespace softblit::tool
