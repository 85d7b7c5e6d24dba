#include "pixman.hpp"

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;

const std::map<Blend, pixman_op_t> operators = {
    {Blend::over, PIXMAN_OP_OVER},
    {Blend::copy, PIXMAN_OP_SRC},
    {Blend::under, PIXMAN_OP_OVER_REVERSE},
    {Blend::atop, PIXMAN_OP_ATOP},
    {Blend::erase, PIXMAN_OP_OUT_REVERSE},
    {Blend::mask, PIXMAN_OP_IN_REVERSE},
    {Blend::add, PIXMAN_OP_ADD},
    {Blend::multiply, PIXMAN_OP_MULTIPLY},
    {Blend::screen, PIXMAN_OP_SCREEN},
    {Blend::darken, PIXMAN_OP_DARKEN},
    {Blend::lighten, PIXMAN_OP_LIGHTEN},
    {Blend::difference, PIXMAN_OP_DIFFERENCE},
};

Draw prepare_loop(Scene& scene, const Loop& loop, Size size) {
  const BlitOptions& options = loop.options;
  Image source;
  Image mask;
  if (loop.is_fill() || loop.is_mask()) {
    source = solid(options.tint);
    mask = loop.is_mask() ? wrap(scene.art) : nullptr;
  } else if (loop.source == Format::bgra32) {
    // pixman's idiom for straight alpha: the same pixels as colour and as mask.
    source = wrap(scene.art, PIXMAN_x8r8g8b8);
    mask = wrap(scene.art);
  } else {
    source = wrap(scene.art);
    if (loop.is_tinted() || options.opacity != 255) {
      mask = solid({options.tint.r, options.tint.g, options.tint.b, options.opacity});
    }
  }
  const pixman_op_t op = operators.at(options.blend);
  const auto composite = [size, dst = wrap(scene.canvas)](pixman_op_t how, const Image& from,
                                                          const Image& through, Point at) {
    pixman_image_composite32(how, from.get(), through.get(), dst.get(), 0, 0, 0, 0, at.x, at.y,
                             size.w, size.h);
  };
  if (!loop.is_tinted() || loop.is_fill() || loop.is_mask()) {
    return [=](Point at) { composite(op, source, mask, at); };
  }
  // A component-alpha mask would also tint the coverage, so a tint takes two passes.
  pixman_image_set_component_alpha(mask.get(), 1);
  const Image tinted(pixman_image_create_bits(PIXMAN_a8r8g8b8, size.w, size.h, nullptr, 0),
                     pixman_image_unref);
  return [=](Point at) {
    pixman_image_composite32(PIXMAN_OP_SRC, source.get(), mask.get(), tinted.get(), 0, 0, 0, 0, 0,
                             0, size.w, size.h);
    composite(op, tinted, nullptr, at);
  };
}

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const BlitOptions& options = loop.options;
  // Straight alpha takes up the mask, which a tint or an opacity would need.
  const bool needs_two_masks = !loop.is_fill() && loop.source == Format::bgra32 &&
                               (loop.is_tinted() || options.opacity != 255);
  if (!options.key && !options.dither && !needs_two_masks && operators.contains(options.blend) &&
      formats.contains(loop.source) && formats.contains(loop.dst) && loop.dst != Format::bgra32) {
    contenders.push_back(
        {"pixman", Side::peer, [=](Scene& scene) { return prepare_loop(scene, loop, size); }});
  }
}

}  // namespace

Peer pixman_peer() {
  return {std::string("pixman ") + pixman_version_string(), add_loop};
}

}  // namespace softblit::bench
