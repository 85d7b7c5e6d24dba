#include "blend2d.hpp"

#include <map>
#include <memory>

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace blend2d;

const std::map<Blend, BLCompOp> operators = {
    {Blend::over, BL_COMP_OP_SRC_OVER},   {Blend::copy, BL_COMP_OP_SRC_COPY},
    {Blend::under, BL_COMP_OP_DST_OVER},  {Blend::atop, BL_COMP_OP_SRC_ATOP},
    {Blend::erase, BL_COMP_OP_DST_OUT},   {Blend::mask, BL_COMP_OP_DST_IN},
    {Blend::add, BL_COMP_OP_PLUS},        {Blend::multiply, BL_COMP_OP_MULTIPLY},
    {Blend::screen, BL_COMP_OP_SCREEN},   {Blend::darken, BL_COMP_OP_DARKEN},
    {Blend::lighten, BL_COMP_OP_LIGHTEN}, {Blend::difference, BL_COMP_OP_DIFFERENCE},
};

Draw prepare_loop(Scene& scene, const Loop& loop, Size size, BLFormat canvas_format) {
  BLImage canvas = wrap(scene.canvas, canvas_format);
  const auto context = std::make_shared<BLContext>(canvas);
  context->set_comp_op(operators.at(loop.options.blend));
  context->set_global_alpha(loop.options.opacity / 255.0);
  context->set_fill_style(rgba(loop.options.tint));
  if (loop.is_fill()) {
    return [=](Point at) { context->fill_rect(BLRectI(at.x, at.y, size.w, size.h)); };
  }
  if (loop.is_mask()) {
    return [=, mask = wrap(scene.art, BL_FORMAT_A8)](Point at) {
      context->fill_mask(BLPointI(at.x, at.y), mask);
    };
  }
  const BLImage art = wrap(scene.art, has_alpha(loop.source) ? BL_FORMAT_PRGB32 : BL_FORMAT_XRGB32);
  return [=](Point at) { context->blit_image(BLPointI(at.x, at.y), art); };
}

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const bool plain_source = loop.source == Format::bgra32_premul || loop.source == Format::bgrx32;
  const bool can =
      loop.is_fill() || loop.is_mask() || (plain_source && !loop.is_tinted() && !loop.options.key);
  if (!can || !operators.contains(loop.options.blend) ||
      (loop.dst != Format::bgrx32 && loop.dst != Format::bgra32_premul)) {
    return;
  }
  for (const BLFormat format : {BL_FORMAT_PRGB32, BL_FORMAT_XRGB32}) {
    // A bgrx32 canvas is opaque, so either name for it gives the same colours.
    if (format == BL_FORMAT_XRGB32 && loop.dst != Format::bgrx32) {
      continue;
    }
    contenders.push_back({format == BL_FORMAT_PRGB32 ? "Blend2D" : "Blend2D_XRGB", Side::peer,
                          [=](Scene& scene) { return prepare_loop(scene, loop, size, format); }});
  }
}

}  // namespace

Peer blend2d_peer() {
  BLRuntimeBuildInfo info;
  BLRuntime::query_build_info(&info);
  return {"Blend2D " + std::to_string(info.major_version) + "." +
              std::to_string(info.minor_version) + "." + std::to_string(info.patch_version),
          add_loop};
}

}  // namespace softblit::bench
