#include <softblit/core/text.hpp>

#include "draw/pipeline.hpp"
#include "sprite/data.hpp"

namespace softblit {

using namespace detail;

namespace {

/// The pixels of the sprite's box, if it is just a box of alpha8, as most glyphs are. Else null.
const std::byte* mask_of(const SpriteData& sprite) {
  if (sprite.format != Format::alpha8 || sprite.box.empty() || sprite.key) {
    return nullptr;
  }
  return (sprite.mixed.empty() ? sprite.opaque : sprite.mixed).pixels.data();
}

}  // namespace

void draw_text(const MutView& dst, Point at, std::string_view text, const TextOptions& options) {
  const BlitOptions how = glyph_options(options);
  // Planning a blit takes as long as drawing a small glyph, so masks share one plan.
  const Pipeline masks(dst, {Format::alpha8}, how);
  for_each_glyph(dst.bounds(), at, text, options, [&](Point corner, const Sprite& glyph) {
    const SpriteData& sprite = *glyph.data();
    const std::byte* mask = mask_of(sprite);
    if (mask == nullptr || !ignores_clear(how.blend)) {
      blit(dst, corner, glyph, how);
      return;
    }
    const Rect box = {corner.x + sprite.box.x, corner.y + sprite.box.y, sprite.box.w, sprite.box.h};
    if (const Rect area = intersect(box, dst.bounds()); !area.empty()) {
      const Rows source = {mask + std::ptrdiff_t{area.y - box.y} * box.w + (area.x - box.x), box.w};
      masks.draw(Block{rows_at(dst, area.position()), source, area.w, area.h},
                 root_position(dst, area.position()));
    }
  });
}

}  // namespace softblit
