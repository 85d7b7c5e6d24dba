#pragma once

#include <span>
#include <vector>

#include <softblit/core/blit.hpp>

#include "surface/pixel.hpp"

namespace softblit::detail {

/// Reads the rows of any view as straight-alpha pixels.
class StraightRows {
 public:
  explicit StraightRows(const View& source) : source_(source), row_(source.width()) {}

  /// Valid until the next call.
  std::span<const Bgra> operator[](int y) {
    // A copy leaves hidden colour alone, and the last row's must not show up in this one.
    std::ranges::fill(row_, 0);
    const auto bytes = static_cast<std::ptrdiff_t>(row_.size() * sizeof(Bgra));
    blit(MutView(row_.data(), {source_.width(), 1}, bytes, Format::bgra32), {0, -y}, source_,
         {.blend = Blend::copy});
    return row_;
  }

 private:
  const View& source_;
  std::vector<Bgra> row_;
};

}  // namespace softblit::detail
