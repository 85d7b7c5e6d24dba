#pragma once

#include "gif/patch.hpp"

namespace softblit::detail {

/// Builds frames from patches. It stays index8 for as long as its first palette can show them.
class GifCanvas {
 public:
  explicit GifCanvas(Size size) : size_(size) {}

  void draw(Patch patch);

  Surface image;

 private:
  void start(const Patch& first);
  void dispose();
  void clear(Rect area);
  bool can_keep_indices(const View& indices) const;
  void leave_indices();

  Size size_;
  Disposal disposal_ = Disposal::keep;
  Rect drawn_;
  Surface covered_;
};

}  // namespace softblit::detail
