#include "compare/row_comparer.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>
#include <utility>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

template <class Value>
void check_option(bool valid, const char* name, Value value, const char* range) {
  if (!valid) {
    std::ostringstream text;
    text << name << " is " << value << ", and must be " << range;
    throw Error(text.str());
  }
}

void check(const CompareOptions& options) {
  check_option(options.tolerance >= 0 && options.tolerance <= 255, "tolerance", options.tolerance,
               "from 0 to 255");
  check_option(options.max_pixels >= 0, "max_pixels", options.max_pixels, "0 or more");
  const double threshold = options.threshold.value_or(0);
  check_option(threshold >= 0 && threshold <= 1, "threshold", threshold, "from 0 to 1");
}

}  // namespace

RowComparer::RowComparer(const View& expected, const View& actual, const CompareOptions& options)
    : options_(options),
      expected_(expected.sub(actual.bounds())),
      actual_(actual.sub(expected.bounds())),
      same_format_(expected.format() == actual.format() && expected.palette() == actual.palette()),
      gaps_(padded(area().w)) {
  check(options);
  if (options.threshold) {
    perception_.emplace(*options.threshold, options.ignore_alpha);
  }
}

Tally RowComparer::compare(int y) {
  antialiased_.clear();
  const std::span<const std::byte> bytes = expected_.view().row(y);
  if (same_format_ && std::memcmp(bytes.data(), actual_.view().row(y).data(), bytes.size()) == 0) {
    if (!std::exchange(gaps_are_zero_, true)) {
      std::ranges::fill(gaps_, 0);
    }
    return {};
  }
  measure(y);
  for (const Rect ignored : options_.ignore) {
    const Rect part = intersect(ignored, {0, y, area().w, 1});
    std::fill_n(gaps_.begin() + part.x, part.w, 0);
  }
  Tally tally = steps_.tally(gaps_.data(), area().w, options_.tolerance);
  if (perception_ && tally.over > 0) {
    tally.over -= excuse_unseen(*perception_, y);
  }
  return tally;
}

void RowComparer::measure(int y) {
  const Format format = expected_.view().format();
  const bool padding = same_format_ && format == Format::bgrx32;
  // The order of the colours does not matter, as long as it is the same.
  const bool as_stored =
      padding || (same_format_ && (format == Format::bgra32 || format == Format::rgba32));
  const auto row = [&](NearbyRows& rows) {
    return as_stored ? rows.view().row(y).data() : reinterpret_cast<const std::byte*>(rows[y]);
  };
  steps_.measure(gaps_.data(), row(expected_), row(actual_), area().w,
                 options_.ignore_alpha || padding);
  gaps_are_zero_ = false;
}

/// Closes the gaps that nobody would see or mind, and counts them.
int RowComparer::excuse_unseen(const Perception& perception, int y) {
  const Bgra* expected = expected_[y];
  const Bgra* actual = actual_[y];
  const int width = area().w;
  int excused = 0;
  for (int x = 0; x < width; ++x) {
    if (std::cmp_less_equal(gaps_[x], options_.tolerance)) {
      continue;
    }
    if (perception.looks_different(expected[x], actual[x])) {
      if (options_.count_antialiased || !perception.is_antialiased(expected_, actual_, {x, y})) {
        continue;
      }
      antialiased_.push_back(x);
    }
    gaps_[x] = 0;
    ++excused;
  }
  return excused;
}

}  // namespace softblit::detail
