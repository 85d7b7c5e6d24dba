#include "effect.hpp"
#include "pixman.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;

Draw prepare_effect(Scene& scene, const Effect& effect) {
  const bool multiplies = effect.kind == Effect::Kind::multiply;
  // Its quickest mask is a picture of the alpha alone.
  const auto alpha = std::make_shared<Surface>(convert(scene.art, Format::alpha8));
  return [alpha, size = effect.size, op = multiplies ? PIXMAN_OP_MULTIPLY : PIXMAN_OP_OVER,
          color = solid(multiplies ? Effect::dusk : Effect::glow),
          mask = effect.is_grade() ? nullptr : wrap(*alpha), dst = wrap(scene.canvas)](Point at) {
    pixman_image_composite32(op, color.get(), mask.get(), dst.get(), 0, 0, 0, 0, at.x, at.y, size.w,
                             size.h);
  };
}

}  // namespace

template <>
void add_pixman(std::vector<Contender>& contenders, const Effect& effect) {
  using enum Effect::Kind;
  if (effect.kind == multiply || effect.kind == fade || effect.kind == shadow) {
    contenders.push_back(
        {"pixman", Side::peer, [=](Scene& scene) { return prepare_effect(scene, effect); }});
  }
}

}  // namespace softblit::bench
