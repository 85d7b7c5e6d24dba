#include "libyuv.hpp"
#include "warp.hpp"

namespace softblit::bench {

template <>
void add_libyuv(std::vector<Contender>& contenders, const Warp& warp) {
  if (!warp.is_opaque() || warp.dst != Format::bgrx32) {
    return;
  }
  const auto add = [&](auto call) {
    contenders.push_back(yuv::contender({warp.side, warp.side}, call));
  };
  if (warp.kind == Warp::Kind::scale) {
    const auto filter = warp.is_smooth() ? libyuv::kFilterBilinear : libyuv::kFilterNone;
    add([filter, side = warp.source_side()](const yuv::Planes& p) {
      libyuv::ARGBScale(p.source, p.source_stride, side, side, p.dst, p.dst_stride, p.w, p.h,
                        filter);
    });
  } else if (warp.orient == Orient::flip_x) {
    add([](const yuv::Planes& p) {
      libyuv::ARGBMirror(p.source, p.source_stride, p.dst, p.dst_stride, p.w, p.h);
    });
  } else if (warp.orient == Orient::rotate_cw) {
    add([](const yuv::Planes& p) {
      libyuv::ARGBRotate(p.source, p.source_stride, p.dst, p.dst_stride, p.w, p.h,
                         libyuv::kRotate90);
    });
  }
}

}  // namespace softblit::bench
