// The transforms, on a Picture. The public verbs and the renderer both end here.
#pragma once

#include <softblit/core/transform.hpp>

#include "transform/picture.hpp"

namespace softblit::detail {

/// An Affine turned round and made exact: where each destination pixel reads its source.
struct AffineMap {
  /// Draws nothing.
  AffineMap() = default;
  AffineMap(const Affine& matrix, Size source);

  /// Holds every pixel that is drawn. To move the picture, move this.
  Rect bounds;
  /// From the centre of the top left pixel of `bounds`, along its top row.
  Walk along = {};
  /// How that walk's start moves from one row to the next.
  std::int64_t x_per_row = 0;
  std::int64_t y_per_row = 0;

  friend bool operator==(const AffineMap&, const AffineMap&) = default;
};

/// `blit`, for an orient other than none.
void blit_oriented(const MutView& dst, Point at, const View& source, const BlitOptions& options);

void draw_unscaled(const MutView& dst, Point at, const Grid& grid, const Pipeline& pipeline);
void draw_scaled(const MutView& dst, Rect to, const Picture& picture, const BlitOptions& options);
void draw_nine_slice(const MutView& dst, Rect to, Insets borders, const Picture& picture,
                     const BlitOptions& options);
void draw_tiled(const MutView& dst, Rect area, Point scroll, const Picture& picture,
                const BlitOptions& options);
void draw_affine(const MutView& dst, const AffineMap& map, const Picture& picture,
                 const BlitOptions& options);

}  // namespace softblit::detail
