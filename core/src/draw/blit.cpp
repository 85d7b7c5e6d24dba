#include <softblit/core/blit.hpp>

#include "draw/overlap.hpp"
#include "draw/pipeline.hpp"
#include "transform/draws.hpp"

namespace softblit {

using namespace detail;

HWY_FLATTEN void blit(const MutView& dst, Point at, const View& source,
                      const BlitOptions& options) {
  if (options.orient != Orient::none) {
    blit_oriented(dst, at, source, options);
    return;
  }
  const Rect area = intersect({at.x, at.y, source.width(), source.height()}, dst.bounds());
  if (area.empty()) {
    return;
  }
  fetch_first_rows(dst, area);
  const Block block = {rows_at(dst, area.position()),
                       {address(source, {area.x - at.x, area.y - at.y}), source.stride()},
                       area.w,
                       area.h};
  const Pipeline pipeline(dst, {source.format(), source.palette().tables()}, options);
  const Point position = root_position(dst, area.position());
  if (may_overlap(block, source.format(), dst.format())) {
    draw_overlapping(pipeline, block, position, source.format(), dst.format());
  } else {
    pipeline.draw(block, position);
  }
}

HWY_FLATTEN void fill(const MutView& dst, Rect area, Color color, Blend blend) {
  area = intersect(area, dst.bounds());
  if (!area.empty()) {
    fetch_first_rows(dst, area);
    Pipeline(dst, color, blend)
        .draw(Block{rows_at(dst, area.position()), {}, area.w, area.h},
              root_position(dst, area.position()));
  }
}

}  // namespace softblit
