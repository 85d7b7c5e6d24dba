#include "text_screen/half_blocks.hpp"

#include <algorithm>
#include <cmath>

#include <softblit/core/blit.hpp>

#include "window/layout.hpp"

namespace softblit::detail {
namespace {

constexpr char32_t upper_half_block = 0x2580;

Rect fit(Size frame, Size room) {
  const double shrink = std::min(1.0 * room.w / frame.w, 1.0 * room.h / frame.h);
  const double scale = shrink < 1 ? shrink : largest_scale(frame, room);
  const auto scaled = [&](int side) { return std::max(static_cast<int>(side * scale + 0.5), 1); };
  const Size size = {scaled(frame.w), scaled(frame.h)};
  return {(room.w - size.w) / 2, (room.h - size.h) / 2, size.w, size.h};
}

/// Where `position` of `from` lies in `to`, rounded down.
int rescale(double position, int from, int to) {
  return static_cast<int>(std::floor(position * to / from));
}

}  // namespace

HalfBlocks::HalfBlocks(Size frame, Size grid)
    : frame_(frame), pixels_(room(grid), Format::bgrx32), place_(fit(frame, room(grid))) {}

void HalfBlocks::draw(CellGrid& screen, const View& frame, std::span<const Rect> damage) {
  const bool shrunk = place_.w < frame_.w || place_.h < frame_.h;
  const BlitOptions options = {.blend = Blend::copy,
                               .filter = shrunk ? Filter::bilinear : Filter::nearest};
  for (const Rect changed : damage) {
    // With a margin, for the rounding and the filter's reach.
    const Rect area = intersect(place_, {place_.x + rescale(changed.x, frame_.w, place_.w) - 1,
                                         place_.y + rescale(changed.y, frame_.h, place_.h) - 1,
                                         rescale(changed.w, frame_.w, place_.w) + 4,
                                         rescale(changed.h, frame_.h, place_.h) + 4});
    blit_scaled(pixels_.sub(area), {place_.x - area.x, place_.y - area.y, place_.w, place_.h},
                frame, options);

    for (int row = area.y / 2; 2 * row < area.bottom(); ++row) {
      for (int x = area.x; x < area.right(); ++x) {
        const Color top = pixels_.pixel({x, 2 * row});
        const Color bottom = pixels_.pixel({x, 2 * row + 1});
        screen.set_cell({x, row}, {top == bottom ? U' ' : upper_half_block, top, bottom});
      }
    }
  }
}

Point HalfBlocks::to_frame(Point cell) const {
  return {rescale(cell.x - place_.x + 0.5, place_.w, frame_.w),
          rescale(2 * cell.y - place_.y + 0.5, place_.h, frame_.h)};
}

}  // namespace softblit::detail
