#pragma once

#include <optional>
#include <span>
#include <vector>

#include <softblit/core/compare.hpp>

#include "compare/nearby_rows.hpp"
#include "compare/perception.hpp"
#include "simd/gaps.hpp"

namespace softblit::detail {

/// Compares the area that two pictures share, a row at a time.
class RowComparer {
 public:
  /// Throws Error if an option is out of range.
  RowComparer(const View& expected, const View& actual, const CompareOptions& options);

  Rect area() const { return expected_.view().bounds(); }

  /// Compares a row. Afterwards, its different pixels are those with a gap over the tolerance.
  Tally compare(int y);

  std::span<const Gap> gaps() const { return std::span(gaps_).first(area().w); }
  /// The columns that were let pass as anti-aliasing.
  std::span<const int> antialiased() const { return antialiased_; }
  const Bgra* expected_row(int y) { return expected_[y]; }

 private:
  void measure(int y);
  int excuse_unseen(const Perception& perception, int y);

  const CompareOptions& options_;
  const GapSteps& steps_ = *kernels().gap_steps;
  NearbyRows expected_;
  NearbyRows actual_;
  /// Whether equal bytes are equal pixels.
  bool same_format_;
  std::optional<Perception> perception_;
  std::vector<Gap> gaps_;
  bool gaps_are_zero_ = true;
  std::vector<int> antialiased_;
};

}  // namespace softblit::detail
