#include <softblit/core/effects.hpp>

#include <softblit/core/surface.hpp>

#include "draw/overlap.hpp"
#include "draw/pipeline.hpp"

namespace softblit {
namespace {

using namespace detail;

constexpr int tile_width = 128;
constexpr int tile_height = 48;

/// Works in tiles: the source's alpha with a margin of one pixel, and from that the outline's mask.
template <class AnySource>
void outline(const MutView& dst, Point at, const AnySource& source, Color color,
             const BlitOptions& options) {
  const Size size = oriented(source.size(), options.orient);
  const Rect area = intersect(moved({-1, -1, size.w + 2, size.h + 2}, at), dst.bounds());
  const BlitOptions as_alpha = {.key = options.key,
                                .orient = options.orient,
                                .palette = options.palette,
                                .remap = options.remap};

  // Where a clear pixel would show, the mask is drawn as two colours, of which one is keyed.
  const Key off = Key::color({0, 0, 0, 0});
  const Source mask_source = ignores_clear(options.blend)
                                 ? Source{.format = Format::alpha8}
                                 : Source{.format = Format::alpha8, .opaque = true, .key = &off};
  const Pipeline pipeline(dst, mask_source,
                          {.blend = options.blend,
                           .opacity = options.opacity,
                           .tint = mul(color, options.tint),
                           .dither = options.dither});

  for (int y = area.y; y < area.bottom(); y += tile_height) {
    for (int x = area.x; x < area.right(); x += tile_width) {
      const Rect tile = intersect({x, y, tile_width, tile_height}, area);
      std::uint8_t alpha[tile_height + 2][tile_width + 2] = {};
      blit(MutView(alpha, {tile.w + 2, tile.h + 2}, tile_width + 2, Format::alpha8),
           {at.x - x + 1, at.y - y + 1}, source, as_alpha);

      std::uint8_t mask[tile_height][tile_width];
      for (int row = 0; row < tile.h; ++row) {
        // Always the whole width, which the compiler turns into vectors. The top bit is coverage.
        for (int i = 0; i < tile_width; ++i) {
          const std::uint8_t around =
              alpha[row][i + 1] | alpha[row + 1][i] | alpha[row + 1][i + 2] | alpha[row + 2][i + 1];
          mask[row][i] = static_cast<std::int8_t>(around & ~alpha[row + 1][i + 1]) < 0 ? 255 : 0;
        }
      }
      pipeline.draw(Block{rows_at(dst, {x, y}),
                          {reinterpret_cast<const std::byte*>(mask), tile_width},
                          tile.w,
                          tile.h},
                    root_position(dst, {x, y}));
    }
  }
}

}  // namespace

void draw_outline(const MutView& dst, Point at, const View& source, Color color,
                  const BlitOptions& options) {
  if (may_overlap(source, dst)) {
    outline(dst, at, Surface(source).view(), color, options);
  } else {
    outline(dst, at, source, color, options);
  }
}

void draw_outline(const MutView& dst, Point at, const Sprite& source, Color color,
                  const BlitOptions& options) {
  outline(dst, at, source, color, options);
}

}  // namespace softblit
