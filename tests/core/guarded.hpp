#pragma once

#include <cstddef>
#include <span>

#include "support/pictures.hpp"

namespace softblit::test {

/// Random pixels in memory that has a page on each side which faults when it is touched.
/// The stride is random: tight or padded by any number of bytes, and positive or negative.
class GuardedPicture {
 public:
  GuardedPicture(Random& random, Size size, Format format, const Palette& palette);
  GuardedPicture(const GuardedPicture&) = delete;
  GuardedPicture& operator=(const GuardedPicture&) = delete;
  ~GuardedPicture();

  const MutView& view() const { return view_; }

  /// Whether every byte that is not a pixel is as it was.
  bool padding_intact() const;

 private:
  std::span<std::byte> mapped_;
  std::span<std::byte> usable_;
  MutView view_;
};

}  // namespace softblit::test
