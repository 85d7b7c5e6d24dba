#pragma once

#include "bmp/header.hpp"

namespace softblit::detail {

/// Reads RLE4 or RLE8 pixels. Those that the file skips are transparent, so the result is index8
/// unless that needs a 257th index.
Surface read_rle(Input& input, const BmpHeader& header);

}  // namespace softblit::detail
