#include "libyuv.hpp"

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace yuv;

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const BlitOptions& options = loop.options;
  if (options.blend == Blend::copy) {
    const auto convert = loop.dst == Format::rgb565 ? libyuv::ARGBToRGB565 : libyuv::RGB565ToARGB;
    contenders.push_back(contender(size, [=](const Planes& p) {
      convert(p.source, p.source_stride, p.dst, p.dst_stride, p.w, p.h);
    }));
  } else if (loop.dst != Format::bgrx32 || loop.is_tinted() || options.key) {
    return;
  } else if (loop.source == Format::bgrx32) {
    contenders.push_back(contender(size, [=](const Planes& p) {
      libyuv::ARGBInterpolate(p.dst, p.dst_stride, p.source, p.source_stride, p.dst, p.dst_stride,
                              p.w, p.h, options.opacity);
    }));
  } else if (loop.source == Format::bgra32_premul) {
    const auto blend = options.blend == Blend::add ? libyuv::ARGBAdd : libyuv::ARGBBlend;
    contenders.push_back(contender(size, [=](const Planes& p) {
      blend(p.source, p.source_stride, p.dst, p.dst_stride, p.dst, p.dst_stride, p.w, p.h);
    }));
  }
}

}  // namespace

Peer libyuv_peer() {
  return {"libyuv " + std::to_string(LIBYUV_VERSION), add_loop};
}

}  // namespace softblit::bench
