// The vector code of occlusion culling. A word holds a column of 64 pixels, the top one lowest.
#pragma once

#include <cstdint>

namespace softblit::detail {

/// Every array of words here may be read, and written back unchanged, this far past its end.
inline constexpr int cover_padding = 8;

/// Columns that straddle two rows of words: each is `upper`'s last bits and then `lower`'s first.
struct Straddle {
  const std::uint64_t* upper;
  const std::uint64_t* lower;
};

/// A draw, as the columns that it lies on see it.
struct Footprint {
  int width;
  /// The bits of the rows that it lies on.
  std::uint64_t rows;
  /// How many bits of `upper` lie above those columns: from 0 to 63.
  int shift;
  Straddle touched;
  Straddle opaque;
};

/// Holds the pixels of a draw that show. `rows` is 0 if none does.
struct Showing {
  std::uint64_t rows;
  int first_column;
  int end_column;
};

struct CoverSteps {
  /// Finds where a draw touches bits that are set in `open`, and clears those where it is opaque.
  Showing (*cover)(std::uint64_t* open, const Footprint& footprint);
};

}  // namespace softblit::detail
