#include "text_screen/half_blocks.hpp"

#include <algorithm>
#include <cmath>

#include <softblit/core/transform.hpp>

#include "window/layout.hpp"

namespace softblit::detail {
namespace {

// Not the upper one: many fonts leave a gap above it, where the wrong colour would show.
constexpr char32_t lower_half_block = 0x2584;

Rect fit(Size frame, Size room) {
  const double shrink = std::min(1.0 * room.w / frame.w, 1.0 * room.h / frame.h);
  const double scale = shrink < 1 ? shrink : largest_scale(frame, room);
  const auto scaled = [&](int side) { return std::max<int>(std::lround(side * scale), 1); };
  const Size size = {scaled(frame.w), scaled(frame.h)};
  return {(room.w - size.w) / 2, (room.h - size.h) / 2, size.w, size.h};
}

/// Where `position` of `from` lies in `to`, rounded down.
int rescale(double position, int from, int to) {
  return static_cast<int>(std::floor(position * to / from));
}

Rect times(Rect area, int factor) {
  return {area.x * factor, area.y * factor, area.w * factor, area.h * factor};
}

}  // namespace

HalfBlocks::HalfBlocks(Size frame, Size grid)
    : frame_(frame), pixels_(room(grid), Format::bgrx32), place_(fit(frame, room(grid))) {
  for (int factor = 2; place_.w * factor < frame.w && place_.h * factor < frame.h; factor *= 2) {
    halvings_.emplace(halvings_.begin(), times(place_, factor).size(), Format::bgrx32);
  }
}

void HalfBlocks::draw(CellGrid& screen, const View& frame, std::span<const Rect> damage) {
  for (const Rect changed : damage) {
    // With a margin, for the rounding and the filter's reach.
    const Rect fitted = intersect(
        {0, 0, place_.w, place_.h},
        {rescale(changed.x, frame_.w, place_.w) - 1, rescale(changed.y, frame_.h, place_.h) - 1,
         rescale(changed.w, frame_.w, place_.w) + 4, rescale(changed.h, frame_.h, place_.h) + 4});
    resample(frame, fitted);

    const Rect area = {place_.x + fitted.x, place_.y + fitted.y, fitted.w, fitted.h};
    for (int row = area.y / 2; 2 * row < area.bottom(); ++row) {
      for (int x = area.x; x < area.right(); ++x) {
        const Color top = pixels_.pixel({x, 2 * row});
        const Color bottom = pixels_.pixel({x, 2 * row + 1});
        screen.set_cell({x, row}, {top == bottom ? U' ' : lower_half_block, bottom, top});
      }
    }
  }
}

void HalfBlocks::resample(const View& frame, Rect area) {
  const bool shrunk = place_.w < frame_.w || place_.h < frame_.h;
  const BlitOptions options = {.blend = Blend::copy,
                               .filter = shrunk ? Filter::bilinear : Filter::nearest};
  View source = frame;
  const auto scale_into = [&](const MutView& next) {
    const Rect part = times(area, next.width() / place_.w);
    blit_scaled(next.sub(part), {-part.x, -part.y, next.width(), next.height()}, source, options);
    source = next;
  };
  for (Surface& halving : halvings_) {
    scale_into(halving);
  }
  scale_into(pixels_.sub(place_));
}

Point HalfBlocks::to_frame(Point cell) const {
  return {rescale(cell.x - place_.x + 0.5, place_.w, frame_.w),
          rescale(2 * cell.y - place_.y + 0.5, place_.h, frame_.h)};
}

}  // namespace softblit::detail
