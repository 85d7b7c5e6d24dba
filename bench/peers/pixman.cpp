#include "pixman.hpp"

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace pixman;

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
  // A component-alpha mask would also tint the coverage, so a tint takes two passes.
  const pixman_op_t op = options.blend == Blend::add    ? PIXMAN_OP_ADD
                         : options.blend == Blend::copy ? PIXMAN_OP_SRC
                                                        : PIXMAN_OP_OVER;
  const auto composite = [size, dst = wrap(scene.canvas)](pixman_op_t how, const Image& from,
                                                          const Image& through, Point at) {
    pixman_image_composite32(how, from.get(), through.get(), dst.get(), 0, 0, 0, 0, at.x, at.y,
                             size.w, size.h);
  };
  if (!loop.is_tinted() || loop.is_fill() || loop.is_mask()) {
    return [=](Point at) { composite(op, source, mask, at); };
  }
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
  if (!loop.options.key) {
    contenders.push_back(
        {"pixman", Side::peer, [=](Scene& scene) { return prepare_loop(scene, loop, size); }});
  }
}

}  // namespace

Peer pixman_peer() {
  return {std::string("pixman ") + pixman_version_string(), add_loop};
}

}  // namespace softblit::bench
