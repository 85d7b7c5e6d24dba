#include "effect.hpp"
#include "libyuv.hpp"

namespace softblit::bench {

template <>
void add_libyuv(std::vector<Contender>& contenders, const Effect& effect) {
  using enum Effect::Kind;
  using yuv::Planes;
  const auto add = [&](const auto& call) {
    contenders.push_back(yuv::contender(effect.size, call));
  };
  if (effect.dst != Format::bgrx32) {
    return;
  }
  if (effect.kind == multiply) {
    constexpr Color by = Effect::dusk;
    constexpr std::uint32_t shade = 0xFF000000 | by.r << 16 | by.g << 8 | by.b;
    add([](const Planes& p) {
      libyuv::ARGBShade(p.dst, p.dst_stride, p.dst, p.dst_stride, p.w, p.h, shade);
    });
  } else if (effect.kind == greyscale) {
    add([](const Planes& p) { libyuv::ARGBGray(p.dst, p.dst_stride, 0, 0, p.w, p.h); });
  } else if (effect.kind == curves) {
    std::vector<std::uint8_t> table;
    for (const Palette colors = Effect::table(); const Color color : colors) {
      table.insert(table.end(), {color.b, color.g, color.r, color.a});
    }
    add([table](const Planes& p) {
      libyuv::RGBColorTable(p.dst, p.dst_stride, table.data(), 0, 0, p.w, p.h);
    });
  }
}

}  // namespace softblit::bench
