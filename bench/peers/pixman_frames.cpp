#include "frame_scene.hpp"
#include "pixman.hpp"

namespace softblit::bench {
namespace {

Draw prepare_pixman_frames(Scene& scene, const SharedScene& frames) {
  std::vector<pixman::Image> pictures;
  for (Surface& picture : frames->pictures) {
    pictures.push_back(pixman::wrap(picture));
  }
  const auto draw = [dst = pixman::wrap(scene.canvas)](pixman_op_t op, Point at,
                                                       const pixman::Image& source, Size size) {
    pixman_image_composite32(op, source.get(), nullptr, dst.get(), 0, 0, 0, 0, at.x, at.y, size.w,
                             size.h);
  };
  return frame_after_frame([=, art = pixman::wrap(scene.art), size = scene.art.size()](int frame) {
    draw(PIXMAN_OP_SRC, {0, 0}, art, size);
    frames->for_each_item(frame, [&](Point at, std::size_t picture) {
      draw(PIXMAN_OP_OVER, at, pictures[picture], frames->pictures[picture].size());
    });
  });
}

}  // namespace

template <>
void add_pixman(std::vector<Contender>& contenders, const SharedScene& frames) {
  contenders.push_back(
      {"pixman", Side::peer, [=](Scene& scene) { return prepare_pixman_frames(scene, frames); }});
}

}  // namespace softblit::bench
