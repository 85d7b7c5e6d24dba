#include "diff/band_comparer.hpp"

#include <algorithm>
#include <cstring>

#include <softblit/core/blit.hpp>

namespace softblit::tool {

void accumulate(Comparison& total, const Comparison& part) {
  total.different_pixels += part.different_pixels;
  total.max_delta = std::max(total.max_delta, part.max_delta);
  total.bounds = part.bounds.empty() ? total.bounds : unite(total.bounds, part.bounds);
}

View BandComparer::Window::slide(const View& band, int kept_rows) {
  if (kept_rows == 0) {
    return band;
  }
  if (room_.empty()) {
    room_ = Surface({band.width(), kept_rows + band.height()}, band.format(), band.palette());
  }
  const int kept = std::min(kept_rows, rows_);
  for (int y = 0; y < kept + band.height(); ++y) {
    const auto from = y < kept ? room_.row(rows_ - kept + y) : band.row(y - kept);
    std::memmove(room_.row(y).data(), from.data(), from.size());
  }
  rows_ = kept + band.height();
  return room_.sub({0, 0, band.width(), rows_});
}

BandComparer::BandComparer(Size size, const CompareOptions& options, bool with_picture)
    : result{.expected_size = size, .actual_size = size},
      size_(size),
      options_(options),
      with_picture_(with_picture),
      // The test for anti-aliasing looks at the neighbours of a pixel's neighbours.
      reach_(options.threshold && !options.count_antialiased ? 2 : 0) {}

void BandComparer::add(const View& expected, const View& actual) {
  const View left = expected_.slide(expected, 2 * reach_);
  const View right = actual_.slide(actual, 2 * reach_);
  rows_added_ += expected.height();
  const int end = rows_added_ == size_.h ? size_.h : std::max(rows_added_ - reach_, 0);
  const Rect window = {0, rows_added_ - left.height(), size_.w, left.height()};
  const Rect judged = {0, rows_judged_, size_.w, end - rows_judged_};
  rows_judged_ = end;

  const CompareOptions options = options_for(window, judged);
  Comparison part = compare(left, right, options);
  part.bounds.y += window.y;
  accumulate(result, part);
  result.equal = result.different_pixels <= options_.max_pixels;
  if (with_picture_) {
    const Surface drawn = diff_picture(left, right, options);
    if (picture.empty()) {
      picture = Surface(size_, drawn.format(), drawn.palette());
    }
    blit(picture.sub(judged), {0, window.y - judged.y}, drawn, {.blend = Blend::copy});
  }
}

/// The options with their areas moved into the window, and its other rows ignored too.
CompareOptions BandComparer::options_for(Rect window, Rect judged) const {
  CompareOptions options = options_;
  options.ignore.push_back({0, 0, size_.w, judged.y});
  options.ignore.push_back({0, judged.y + judged.h, size_.w, size_.h});
  for (Rect& area : options.ignore) {
    area = intersect(area, window);
    area.y -= window.y;
  }
  return options;
}

}  // namespace softblit::tool
