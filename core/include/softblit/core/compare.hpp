#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <vector>

#include <softblit/core/surface.hpp>

namespace softblit {

/// What a comparison lets pass. By default, nothing.
struct CompareOptions {
  /// A pixel differs only if a channel is off by more than this, from 0 to 255.
  int tolerance = 0;
  /// The pictures are equal if at most this many pixels differ.
  std::int64_t max_pixels = 0;
  /// Areas that are left out.
  std::vector<Rect> ignore = {};
  /// Compares the colours as if every pixel were opaque.
  bool ignore_alpha = false;
  /// A pixel differs only if it also looks different, by more than this on pixelmatch's scale from
  /// 0 to 1, and is not part of an anti-aliased edge. 0.1 is usual.
  std::optional<double> threshold = {};
  /// With a threshold: anti-aliased edges count like any other pixels.
  bool count_antialiased = false;
};

struct Comparison {
  /// The sizes are the same, and no more pixels differ than were allowed.
  bool equal = true;
  Size expected_size = {};
  Size actual_size = {};
  /// A pixel that only one of the pictures has is different, by 255.
  std::int64_t different_pixels = 0;
  /// The largest difference in a channel, even if it was tolerated.
  int max_delta = 0;
  /// The smallest rectangle that holds the different pixels.
  Rect bounds = {};

  explicit operator bool() const { return equal; }

  friend bool operator==(const Comparison&, const Comparison&) = default;
};

/// Prints a line such as "3 pixels differ by up to 40, within 2x2 at (5, 1)".
std::ostream& operator<<(std::ostream& out, const Comparison& comparison);

/// Compares straight colours and alpha, between any two formats. The colour under alpha 0 does not
/// count. Throws Error if an option is out of range.
Comparison compare(const View& expected, const View& actual, const CompareOptions& options = {});

/// `expected` in faded grey, with different pixels in red, anti-aliased ones that were let pass in
/// yellow, and ignored areas in blue. It is index8, and large enough to hold either picture.
Surface diff_picture(const View& expected, const View& actual, const CompareOptions& options = {});

}  // namespace softblit
