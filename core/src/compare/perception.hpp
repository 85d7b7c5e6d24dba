// Whether a difference is one that a person would care about.
#pragma once

#include <cstdint>

#include "compare/nearby_rows.hpp"

namespace softblit::detail {

/// Judges colours by their weighted distance in YIQ space (Kotsarenko and Ramos), in integers so
/// that every CPU agrees.
class Perception {
 public:
  Perception(double threshold, bool ignore_alpha);

  /// Whether they are further apart than the threshold, on white or on black.
  bool looks_different(Bgra a, Bgra b) const;

  /// Whether the pixel is a step between two flat areas in either picture, as anti-aliasing makes
  /// them (Vysniauskas's test).
  bool is_antialiased(NearbyRows& a, NearbyRows& b, Point at) const;

 private:
  bool is_step(NearbyRows& picture, NearbyRows& other, Point at) const;
  bool is_flat(NearbyRows& picture, Point at) const;

  std::int64_t limit_;
  /// Set in every pixel that is read.
  Bgra forced_;
};

}  // namespace softblit::detail
