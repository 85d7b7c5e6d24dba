// What the probe program draws, so that a test can know what should be on its screen.
#pragma once

#include <random>

#include <softblit/present.hpp>

namespace softblit::test {

/// Random characters, narrow and wide, out to every edge. Each step changes some of them.
/// The colours are among the console's sixteen.
inline CellGrid probe_grid(Size size, int steps) {
  constexpr char32_t characters[] = {U'a', U'#', U' ', U'é', U'飞', U'碟', U'─', U'\033'};
  constexpr Color colors[] = {{255, 0, 0}, {0, 128, 0}, {255, 255, 255}, {0, 0, 128}};
  std::mt19937 random(1);
  CellGrid grid(size, {U'.', colors[0], colors[1]});
  for (int i = 0; i < steps * size.w * size.h / 4; ++i) {
    const Point at = {static_cast<int>(random() % size.w), static_cast<int>(random() % size.h)};
    grid.set_cell(at, {characters[random() % 8], colors[random() % 4], colors[random() % 4]});
  }
  return grid;
}

inline constexpr Size probe_frame_size = {9, 5};

inline Surface probe_frame() {
  Surface frame(probe_frame_size, Format::rgb24);
  std::mt19937 random(2);
  const auto channel = [&] { return static_cast<std::uint8_t>(random()); };
  for (int i = 0; i < frame.width() * frame.height(); ++i) {
    frame.set_pixel({i % frame.width(), i / frame.width()}, {channel(), channel(), channel()});
  }
  return frame;
}

}  // namespace softblit::test
