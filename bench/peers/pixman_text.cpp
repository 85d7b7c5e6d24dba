#include "passage.hpp"
#include "pixman.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;

/// pixman's glyph cache, drawn a glyph at a time or through one mask of them all.
Draw prepare(Scene& scene, Passage passage, bool one_mask) {
  const std::shared_ptr<pixman_glyph_cache_t> cache(pixman_glyph_cache_create(),
                                                    pixman_glyph_cache_destroy);
  std::vector<pixman_glyph_t> glyphs;
  pixman_glyph_cache_freeze(cache.get());
  for (const Passage::Letter& letter : passage.letters) {
    Surface& mask = passage.masks[letter.character];
    const void* glyph = pixman_glyph_cache_lookup(cache.get(), nullptr, &mask);
    if (glyph == nullptr) {
      glyph = pixman_glyph_cache_insert(cache.get(), nullptr, &mask, 0, 0, wrap(mask).get());
    }
    glyphs.push_back({letter.corner.x, letter.corner.y, glyph});
  }
  pixman_glyph_cache_thaw(cache.get());

  const int count = static_cast<int>(glyphs.size());
  pixman_box32_t box;
  pixman_glyph_get_extents(cache.get(), count, glyphs.data(), &box);
  return [=, color = solid(passage.color), dst = wrap(scene.canvas)](Point at) {
    if (one_mask) {
      pixman_composite_glyphs(PIXMAN_OP_OVER, color.get(), dst.get(), PIXMAN_a8, 0, 0, box.x1,
                              box.y1, at.x + box.x1, at.y + box.y1, box.x2 - box.x1,
                              box.y2 - box.y1, cache.get(), count, glyphs.data());
    } else {
      pixman_composite_glyphs_no_mask(PIXMAN_OP_OVER, color.get(), dst.get(), 0, 0, at.x, at.y,
                                      cache.get(), count, glyphs.data());
    }
  };
}

}  // namespace

template <>
void add_pixman(std::vector<Contender>& contenders, const Passage& passage) {
  for (const bool one_mask : {false, true}) {
    contenders.push_back({one_mask ? "pixman_mask" : "pixman", Side::peer,
                          [=](Scene& scene) { return prepare(scene, passage, one_mask); }});
  }
}

}  // namespace softblit::bench
