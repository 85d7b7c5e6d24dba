#include "blend2d.hpp"
#include "effect.hpp"

namespace softblit::bench {
namespace {

using namespace blend2d;

Draw prepare_effect(Scene& scene, const Effect& effect) {
  using enum Effect::Kind;
  const auto context = context_for(scene.canvas);
  context->set_fill_style(rgba(effect.kind == multiply ? Effect::dusk : Effect::glow));
  context->set_comp_op(effect.kind == multiply ? BL_COMP_OP_MODULATE : BL_COMP_OP_SRC_OVER);
  if (effect.is_grade()) {
    return [=](Point at) { context->fill_rect(box_of(effect.area(at))); };
  }
  // It needs the alpha as a picture of its own.
  const auto alpha = std::make_shared<Surface>(convert(scene.art, Format::alpha8));
  return [context, alpha, flashes = effect.kind == flash, mask = wrap(*alpha, BL_FORMAT_A8),
          art = wrap(scene.art, BL_FORMAT_PRGB32)](Point at) {
    if (flashes) {
      context->blit_image(BLPointI(at.x, at.y), art);
    }
    context->fill_mask(BLPointI(at.x, at.y), mask);
  };
}

}  // namespace

template <>
void add_blend2d(std::vector<Contender>& contenders, const Effect& effect) {
  using enum Effect::Kind;
  const Effect::Kind kind = effect.kind;
  if (effect.dst == Format::bgrx32 &&
      (kind == multiply || kind == fade || kind == flash || kind == shadow)) {
    contenders.push_back(
        {"Blend2D", Side::peer, [=](Scene& scene) { return prepare_effect(scene, effect); }});
  }
}

}  // namespace softblit::bench
