#include "libyuv.hpp"

#include <map>

#include "peers.hpp"

namespace softblit::bench {
namespace {

using namespace yuv;

const std::map<std::pair<Format, Format>, decltype(&libyuv::ARGBCopy)> conversions = {
    {{Format::bgrx32, Format::bgrx32}, libyuv::ARGBCopy},
    {{Format::bgrx32, Format::rgb565}, libyuv::ARGBToRGB565},
    {{Format::bgrx32, Format::bgr24}, libyuv::ARGBToRGB24},
    {{Format::bgrx32, Format::rgb24}, libyuv::ARGBToRAW},
    {{Format::rgb565, Format::bgrx32}, libyuv::RGB565ToARGB},
    {{Format::bgr24, Format::bgrx32}, libyuv::RGB24ToARGB},
    {{Format::rgb24, Format::bgrx32}, libyuv::RAWToARGB},
    {{Format::rgb24, Format::bgr24}, libyuv::RAWToRGB24},
    {{Format::bgra32, Format::rgba32}, libyuv::ARGBToABGR},
    {{Format::rgba32, Format::bgra32}, libyuv::ABGRToARGB},
    {{Format::bgra32, Format::bgra32_premul}, libyuv::ARGBAttenuate},
};

void add_loop(std::vector<Contender>& contenders, const Loop& loop, Size size) {
  const BlitOptions& options = loop.options;
  if (loop.is_fill() || loop.is_tinted() || options.key || options.dither) {
    return;
  }
  const auto conversion = conversions.find({loop.source, loop.dst});
  if (options.blend == Blend::copy && conversion != conversions.end()) {
    contenders.push_back(contender(size, [convert = conversion->second](const Planes& p) {
      convert(p.source, p.source_stride, p.dst, p.dst_stride, p.w, p.h);
    }));
  } else if (loop.dst != Format::bgrx32) {
    return;
  } else if (loop.source == Format::bgrx32 && options.blend == Blend::over) {
    contenders.push_back(contender(size, [=](const Planes& p) {
      libyuv::ARGBInterpolate(p.dst, p.dst_stride, p.source, p.source_stride, p.dst, p.dst_stride,
                              p.w, p.h, options.opacity);
    }));
  } else if (loop.source == Format::bgra32_premul &&
             (options.blend == Blend::over || options.blend == Blend::add)) {
    const auto blend = options.blend == Blend::add ? libyuv::ARGBAdd : libyuv::ARGBBlend;
    contenders.push_back(contender(size, [=](const Planes& p) {
      blend(p.source, p.source_stride, p.dst, p.dst_stride, p.dst, p.dst_stride, p.w, p.h);
    }));
  }
}

}  // namespace

Peer libyuv_peer() {
  return {"libyuv " + std::to_string(LIBYUV_VERSION), add_loop, false};
}

}  // namespace softblit::bench
