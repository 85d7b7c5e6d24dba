// The public transforms, for both kinds of source.
#include <softblit/core/transform.hpp>

#include "transform/draws.hpp"

namespace softblit {

using namespace detail;

HWY_FLATTEN HWY_NOINLINE void detail::blit_oriented(const MutView& dst, Point at,
                                                    const View& source,
                                                    const BlitOptions& options) {
  const Size size = oriented(source.size(), options.orient);
  const Rect area = intersect({at.x, at.y, size.w, size.h}, dst.bounds());
  if (area.empty()) {
    return;
  }
  fetch_first_rows(dst, area);
  const Picture picture(source, options.orient, dst);
  draw_unscaled(dst, at, picture.grid, Pipeline(dst, picture.source, options));
}

void blit_scaled(const MutView& dst, Rect to, const View& source, const BlitOptions& options) {
  draw_scaled(dst, to, Picture(source, options.orient, dst), options);
}

void blit_scaled(const MutView& dst, Rect to, const Sprite& source, const BlitOptions& options) {
  if (options.filter == Filter::nearest && to.size() == oriented(source.size(), options.orient)) {
    blit(dst, to.position(), source, options);
  } else {
    draw_scaled(dst, to, Picture(source, options.orient, dst), options);
  }
}

void blit_affine(const MutView& dst, const Affine& matrix, const View& source,
                 const BlitOptions& options) {
  const Picture picture(source, options.orient, dst);
  draw_affine(dst, AffineMap(matrix, picture.grid.size), picture, options);
}

void blit_affine(const MutView& dst, const Affine& matrix, const Sprite& source,
                 const BlitOptions& options) {
  const Picture picture(source, options.orient, dst);
  draw_affine(dst, AffineMap(matrix, picture.grid.size), picture, options);
}

void blit_rotated(const MutView& dst, Point at, const Rotation& rotation, const View& source,
                  const BlitOptions& options) {
  blit_affine(dst, rotation.matrix(oriented(source.size(), options.orient), at), source, options);
}

void blit_rotated(const MutView& dst, Point at, const Rotation& rotation, const Sprite& source,
                  const BlitOptions& options) {
  blit_affine(dst, rotation.matrix(oriented(source.size(), options.orient), at), source, options);
}

void blit_tiled(const MutView& dst, Rect area, Point scroll, const View& source,
                const BlitOptions& options) {
  draw_tiled(dst, area, scroll, Picture(source, options.orient, dst), options);
}

void blit_tiled(const MutView& dst, Rect area, Point scroll, const Sprite& source,
                const BlitOptions& options) {
  draw_tiled(dst, area, scroll, Picture(source, options.orient, dst), options);
}

void blit_nine_slice(const MutView& dst, Rect to, Insets borders, const View& source,
                     const BlitOptions& options) {
  draw_nine_slice(dst, to, borders, Picture(source, options.orient, dst), options);
}

void blit_nine_slice(const MutView& dst, Rect to, Insets borders, const Sprite& source,
                     const BlitOptions& options) {
  draw_nine_slice(dst, to, borders, Picture(source, options.orient, dst), options);
}

}  // namespace softblit
