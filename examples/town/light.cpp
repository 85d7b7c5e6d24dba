#include "light.hpp"

#include <algorithm>
#include <vector>

namespace town {
namespace {

struct Hour {
  int minute;
  Color sky;
};

constexpr Color noon_sky = {255, 255, 255, 0};
constexpr Color dusk_sky = {255, 158, 128, 90};
constexpr Color night_sky = {74, 86, 156, 255};
constexpr Color dawn_sky = {226, 178, 204, 60};
constexpr Hour hours[] = {{0, night_sky},      {4 * 60, night_sky},  {5 * 60, dawn_sky},
                          {6 * 60, noon_sky},  {17 * 60, noon_sky},  {18 * 60, dusk_sky},
                          {20 * 60, dusk_sky}, {21 * 60, night_sky}, {24 * 60, night_sky}};

constexpr Color lit_glass[] = {{226, 128, 52}, {255, 178, 68}, {255, 214, 108}, {255, 244, 190}};

Color mix(Color from, Color to, int part, int whole) {
  const auto channel = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * part / whole);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

}  // namespace

void Light::set_time(int minute) {
  const Hour* const next = std::ranges::upper_bound(hours, minute, {}, &Hour::minute);
  const Hour& last = next[-1];
  const Color sky = mix(last.sky, next->sky, minute - last.minute, next->minute - last.minute);
  if (sky == sky_) {
    return;
  }
  sky_ = sky;
  const Palette dimmed = graded(
      daylight_palette(), {.greyscale = static_cast<std::uint8_t>(lamps() / 3), .multiply = sky});
  std::vector<Color> colors(dimmed.begin(), dimmed.end());
  for (int level = 0; level < 4; ++level) {
    Color& pane = colors[glass + level];
    pane = mix(pane, lit_glass[level], std::min(lamps(), 100), 100);
  }
  palette_ = Palette(colors);
  screen_palette_ = {};
}

BlitOptions Light::glow(int strength) const {
  return {.blend = Blend::add,
          .opacity = static_cast<std::uint8_t>(strength * lamps() / 255),
          .tint = {255, 160, 48}};
}

const Palette& Light::screen_palette(std::span<const Color> interface) {
  if (!screen_palette_.empty()) {
    return screen_palette_;
  }
  // The plain colours are kept exactly. The rest of the palette goes to what blending makes of
  // them, which is found by trying it on a row of swatches.
  const std::span<const Color> plain = palette_.colors().subspan(ink, ripple - ink);
  const int count = static_cast<int>(plain.size());
  Surface swatches({count, 8}, Format::bgrx32);
  for (int x = 0; x < count; ++x) {
    fill(swatches, {x, 0, 1, 7}, plain[x]);
    swatches.set_pixel({x, 7}, daylight_palette()[ink + x]);
  }
  fill(swatches, {0, 0, count, 1}, palette_[shadow]);
  fill(swatches, {0, 1, count, 1}, {0, 0, 0, 190});
  for (int band = 0; band < 5; ++band) {
    const BlitOptions lamp = glow(12 + 24 * band);
    fill_rect(swatches, {0, 2 + band, count, 1}, lamp.tint,
              {.blend = lamp.blend, .opacity = lamp.opacity});
  }
  std::vector<Color> colors(plain.begin(), plain.end());
  colors.insert(colors.end(), interface.begin(), interface.end());
  const Palette blends = build_palette(swatches, 256 - static_cast<int>(colors.size()));
  colors.insert(colors.end(), blends.begin(), blends.end());
  return screen_palette_ = Palette(colors);
}

}  // namespace town
