#include <thread>

#include "blend2d.hpp"
#include "frame_scene.hpp"

namespace softblit::bench {
namespace {

Draw prepare_blend2d_frames(Scene& scene, const SharedScene& frames, unsigned threads) {
  BLImage canvas = blend2d::wrap(scene.canvas, BL_FORMAT_PRGB32);
  BLContextCreateInfo info = {};
  info.thread_count = threads;
  const auto context = std::make_shared<BLContext>(canvas, info);
  const BLImage background = blend2d::wrap(scene.art, BL_FORMAT_PRGB32);
  std::vector<BLImage> pictures;
  for (Surface& picture : frames->pictures) {
    pictures.push_back(blend2d::wrap(picture, BL_FORMAT_PRGB32));
  }
  return frame_after_frame([=](int frame) {
    context->set_comp_op(BL_COMP_OP_SRC_COPY);
    context->blit_image(BLPointI(0, 0), background);
    context->set_comp_op(BL_COMP_OP_SRC_OVER);
    frames->for_each_item(frame, [&](Point at, std::size_t picture) {
      context->blit_image(BLPointI(at.x, at.y), pictures[picture]);
    });
    context->flush(BL_CONTEXT_FLUSH_SYNC);
  });
}

}  // namespace

template <>
void add_blend2d(std::vector<Contender>& contenders, const SharedScene& frames) {
  // With 0 it draws at once, and with 1 it queues the calls and draws them in bands.
  const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
  for (unsigned threads = 0; threads < 2 * cores; threads = std::max(2 * threads, 1U)) {
    const unsigned count = std::min(threads, cores);
    contenders.push_back(
        {"Blend2D_" + std::to_string(count) + "_threads", Side::peer,
         [=](Scene& scene) { return prepare_blend2d_frames(scene, frames, count); }});
  }
}

}  // namespace softblit::bench
