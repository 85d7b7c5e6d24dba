#include <memory>

#include "blend2d.hpp"
#include "passage.hpp"

namespace softblit::bench {
namespace {

using namespace blend2d;

std::shared_ptr<BLContext> context_for(Scene& scene, Color color) {
  auto context = blend2d::context_for(scene.canvas);
  context->set_fill_style(rgba(color));
  return context;
}

/// Blend2D's own text, which fills the outlines each time.
Draw prepare_outlines(Scene& scene, const Passage& passage) {
  BLFontFace face;
  face.create_from_file(passage.font_file.c_str());
  BLFont font;
  font.create_from_face(face, static_cast<float>(passage.font_size));
  std::vector<std::uint32_t> glyphs;
  std::vector<BLPoint> pens;
  for (const Passage::Letter& letter : passage.letters) {
    BLGlyphBuffer buffer;
    buffer.set_latin1_text(&letter.character, 1);
    font.map_text_to_glyphs(buffer);
    glyphs.push_back(buffer.content()[0]);
    pens.emplace_back(letter.pen.x, letter.pen.y);
  }
  return [=, context = context_for(scene, passage.color)](Point at) mutable {
    BLGlyphRun run{};
    run.set_glyph_data(glyphs.data());
    run.set_placement_data(pens.data());
    run.placement_type = BL_GLYPH_PLACEMENT_TYPE_USER_UNITS;
    run.size = glyphs.size();
    context->fill_glyph_run(BLPointI(at.x, at.y), font, run);
  };
}

/// What a user could build on it: a glyph cache of masks.
Draw prepare_masks(Scene& scene, Passage& passage) {
  std::vector<BLImage> masks;
  masks.reserve(passage.masks.size());
  for (Surface& mask : passage.masks) {
    masks.push_back(wrap(mask, BL_FORMAT_A8));
  }
  return [masks, &passage, context = context_for(scene, passage.color)](Point at) {
    for (const Passage::Letter& letter : passage.letters) {
      context->fill_mask(BLPointI(at.x + letter.corner.x, at.y + letter.corner.y),
                         masks[letter.character]);
    }
  };
}

}  // namespace

template <>
void add_blend2d(std::vector<Contender>& contenders, const Passage& passage) {
  if (passage.dst != Format::bgrx32) {
    return;
  }
  const auto kept = std::make_shared<Passage>(passage);
  contenders.push_back(
      {"Blend2D_masks", Side::peer, [=](Scene& scene) { return prepare_masks(scene, *kept); }});
  if (!passage.font_file.empty()) {
    contenders.push_back(
        {"Blend2D", Side::peer, [=](Scene& scene) { return prepare_outlines(scene, *kept); }});
  }
}

}  // namespace softblit::bench
