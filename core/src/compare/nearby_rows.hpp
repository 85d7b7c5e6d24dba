#pragma once

#include <array>
#include <utility>
#include <vector>

#include "convert/straight_rows.hpp"
#include "simd/kernels.hpp"

namespace softblit::detail {

/// `count` rounded up to a whole number of vectors, whatever their length.
constexpr std::size_t padded(int count) {
  return (count + scratch_pixels - std::size_t{1}) / scratch_pixels * scratch_pixels;
}

/// The rows of any view as straight-alpha pixels, padded with zeros. Each is converted when it is
/// first asked for, and any five that lie together stay valid at once.
class NearbyRows {
 public:
  explicit NearbyRows(View source) : source_(std::move(source)) {}

  const View& view() const { return source_; }

  const Bgra* operator[](int y) {
    Row& row = rows_[y % rows_.size()];
    if (row.y != y) {
      row.y = y;
      row.pixels.resize(padded(source_.width()));
      copy_straight_row(std::span(row.pixels).first(source_.width()), source_, y);
    }
    return row.pixels.data();
  }

 private:
  struct Row {
    int y = -1;
    std::vector<Bgra> pixels;
  };

  View source_;
  std::array<Row, 5> rows_;
};

}  // namespace softblit::detail
