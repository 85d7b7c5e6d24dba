#include "sheet/cells.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include <softblit/core/error.hpp>

namespace softblit::detail {

Cells::Cells(std::string_view caller, Size picture, Size cell, std::int64_t needed, int margin,
             int spacing)
    : cell_(cell), margin_(margin), spacing_(spacing) {
  if (margin < 0 || spacing < 0 || needed < 0) {
    throw Error(std::string(caller) + ": the margin, spacing and count may not be negative");
  }
  const auto fitting = [&](int length, int side) {
    return std::max<std::int64_t>((length - margin_ + spacing_) / (side + spacing_), 0);
  };
  if (!cell.empty()) {
    columns_ = fitting(picture.w, cell.w);
    rows_ = fitting(picture.h, cell.h);
  }
  needed = std::max<std::int64_t>(needed, 1);
  if (count() < needed) {
    std::ostringstream message;
    message << caller << ": a picture of " << picture << " has " << count() << " cells of " << cell
            << ", but needs " << needed;
    throw Error(message.str());
  }
}

Rect Cells::cell(std::int64_t index) const {
  return {static_cast<int>(margin_ + index % columns_ * (cell_.w + spacing_)),
          static_cast<int>(margin_ + index / columns_ * (cell_.h + spacing_)), cell_.w, cell_.h};
}

}  // namespace softblit::detail
