#pragma once

#include <span>
#include <vector>

#include <softblit/core/blit.hpp>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// Puts row `y` of `source` in `row`, which is as long, as straight-alpha pixels.
inline void copy_straight_row(std::span<Bgra> row, const View& source, int y) {
  // A copy leaves hidden colour alone, and the last row's must not show up in this one.
  std::ranges::fill(row, 0);
  const auto bytes = static_cast<std::ptrdiff_t>(row.size_bytes());
  blit(MutView(row.data(), {source.width(), 1}, bytes, Format::bgra32), {0, -y}, source,
       {.blend = Blend::copy});
}

/// Reads the rows of any view as straight-alpha pixels.
class StraightRows {
 public:
  explicit StraightRows(const View& source) : source_(source), row_(source.width()) {}

  /// Valid until the next call.
  std::span<Bgra> operator[](int y) {
    copy_straight_row(row_, source_, y);
    return row_;
  }

 private:
  const View& source_;
  std::vector<Bgra> row_;
};

}  // namespace softblit::detail
