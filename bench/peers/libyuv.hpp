// Our types as libyuv's.
#pragma once

#include <libyuv.h>

#include "contest/contest.hpp"

namespace softblit::bench::yuv {

/// The pixels of one call, in the terms that libyuv's functions take.
struct Planes {
  const std::uint8_t* source;
  int source_stride;
  std::uint8_t* dst;
  int dst_stride;
  int w;
  int h;
};

template <class Call>
Contender contender(Size size, const Call& call) {
  return {"libyuv", Side::peer, [=](Scene& scene) -> Draw {
            const Planes whole = {reinterpret_cast<const std::uint8_t*>(scene.art.data()),
                                  static_cast<int>(scene.art.stride()),
                                  reinterpret_cast<std::uint8_t*>(scene.canvas.data()),
                                  static_cast<int>(scene.canvas.stride()),
                                  size.w,
                                  size.h};
            return [=, bytes = bytes_per_pixel(scene.canvas.format())](Point at) {
              Planes planes = whole;
              planes.dst += at.y * planes.dst_stride + at.x * bytes;
              call(planes);
            };
          }};
}

}  // namespace softblit::bench::yuv
