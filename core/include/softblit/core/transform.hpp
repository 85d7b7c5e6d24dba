// Drawing a View or a Sprite scaled, turned, tiled or as a panel.
//
// Each verb takes the source as `options.orient` lays it down, and reads no pixel outside it.
// Clipping moves nothing. A source that shares memory with the destination is copied first.
#pragma once

#include <optional>

#include <softblit/core/blit.hpp>

namespace softblit {

/// Sends the source's point (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy).
/// Whole numbers are the corners of pixels.
struct Affine {
  double xx = 1, xy = 0, dx = 0;
  double yx = 0, yy = 1, dy = 0;

  static constexpr Affine translation(double x, double y) { return {1, 0, x, 0, 1, y}; }
  static constexpr Affine scaling(double x, double y) { return {x, 0, 0, 0, y, 0}; }
  /// Clockwise on the screen. Quarter turns are exact, and every CPU gets the same numbers.
  static Affine rotation(double degrees);

  /// This, followed by `next`.
  Affine then(const Affine& next) const;

  friend constexpr bool operator==(const Affine&, const Affine&) = default;
};

struct Rotation {
  /// Clockwise.
  double degrees = 0;
  /// The point of the source to turn about. By default its middle, rounded down.
  std::optional<Point> pivot = {};
  double scale = 1;

  /// The matrix that puts the pivot of a source of that size at `at`.
  Affine matrix(Size source, Point at) const;
};

/// How wide a panel's borders are, in source pixels.
struct Insets {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  static constexpr Insets all(int width) { return {width, width, width, width}; }

  friend constexpr bool operator==(Insets, Insets) = default;
};

/// Stretches the source to cover `to`, with `options.filter`.
void blit_scaled(const MutView& dst, Rect to, const View& source, const BlitOptions& options = {});
void blit_scaled(const MutView& dst, Rect to, const Sprite& source,
                 const BlitOptions& options = {});

/// Draws each pixel whose centre `matrix` puts inside the source, with `options.filter`.
/// A matrix that is not finite, or that flattens the source to next to nothing, draws nothing.
void blit_affine(const MutView& dst, const Affine& matrix, const View& source,
                 const BlitOptions& options = {});
void blit_affine(const MutView& dst, const Affine& matrix, const Sprite& source,
                 const BlitOptions& options = {});

/// Turns the source about its pivot, which lands at `at`.
void blit_rotated(const MutView& dst, Point at, const Rotation& rotation, const View& source,
                  const BlitOptions& options = {});
void blit_rotated(const MutView& dst, Point at, const Rotation& rotation, const Sprite& source,
                  const BlitOptions& options = {});

/// Repeats the source over `area`. Its pixel `scroll`, wrapped round, is at the top left.
void blit_tiled(const MutView& dst, Rect area, Point scroll, const View& source,
                const BlitOptions& options = {});
void blit_tiled(const MutView& dst, Rect area, Point scroll, const Sprite& source,
                const BlitOptions& options = {});

/// Covers `to` with a nine-slice panel: the corners keep their size, and the sides and the middle
/// stretch. Borders that do not fit shrink in proportion.
void blit_nine_slice(const MutView& dst, Rect to, Insets borders, const View& source,
                     const BlitOptions& options = {});
void blit_nine_slice(const MutView& dst, Rect to, Insets borders, const Sprite& source,
                     const BlitOptions& options = {});

}  // namespace softblit
