#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <softblit/core/geometry.hpp>

namespace softblit::detail {

/// The whole cells of a picture, numbered in reading order.
class Cells {
 public:
  /// Throws Error, in the name of `caller`, unless it has a cell and at least `needed`.
  Cells(std::string_view caller, Size picture, Size cell, std::int64_t needed, int margin = 0,
        int spacing = 0);

  std::int64_t count() const { return columns_ * rows_; }
  Rect cell(std::int64_t index) const;

 private:
  Size cell_;
  std::int64_t margin_;
  std::int64_t spacing_;
  std::int64_t columns_ = 0;
  std::int64_t rows_ = 0;
};

}  // namespace softblit::detail
