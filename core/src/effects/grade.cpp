#include <softblit/core/effects.hpp>

#include <vector>

#include "draw/pipeline.hpp"

namespace softblit {
namespace {

using namespace detail;

/// Grades four-byte pixels that are straight or opaque.
void grade_in_place(MutRows pixels, Size size, const Grade& how, bool red_first) {
  const auto in_order = [&](Color c) { return red_first ? swap_red_blue(pack(c)) : pack(c); };
  // Rec. 601's weights, out of 256.
  kernels().steps->grade(
      pixels, size,
      {how.greyscale, in_order({77, 150, 29}), in_order(how.multiply), in_order(how.add),
       in_order(how.subtract),
       how.curves.empty() ? nullptr : how.curves.tables()->straight().data(), red_first});
}

/// For the formats that cannot be graded where they lie.
void grade_through_scratch(const MutView& dst, const Grade& how) {
  alignas(64) std::array<Bgra, 4 * scratch_pixels> scratch;
  const Format format = has_alpha(dst.format()) ? Format::bgra32 : Format::bgrx32;
  const int width = std::min<int>(dst.width(), scratch.size());
  const int height = static_cast<int>(scratch.size()) / width;
  for (int y = 0; y < dst.height(); y += height) {
    for (int x = 0; x < dst.width(); x += width) {
      const MutView part = dst.sub({x, y, width, height});
      const MutView copy(scratch.data(), part.size(), row_bytes(part.width(), format), format);
      if (has_alpha(format)) {
        scratch.fill(0);  // A copy keeps whatever already loads as the same pixel.
      }
      blit(copy, {0, 0}, part, {.blend = Blend::copy});
      grade_in_place({copy.data()}, {part.width() * part.height(), 1}, how, false);
      blit(part, {0, 0}, copy, {.blend = Blend::copy, .dither = how.dither});
    }
  }
}

}  // namespace

Grade Grade::fade(Color color) {
  const auto kept = static_cast<std::uint8_t>(255 - color.a);
  return {.multiply = {kept, kept, kept}, .add = unpack(premultiply(color))};
}

void grade(const MutView& dst, Rect area, const Grade& how) {
  area = intersect(area, dst.bounds());
  if (area.empty()) {
    return;
  }
  fetch_first_rows(dst, area);
  const Format format = dst.format();
  if (format == Format::bgrx32 || format == Format::bgra32 || format == Format::rgba32) {
    grade_in_place(rows_at(dst, area.position()), area.size(), how, format == Format::rgba32);
  } else {
    grade_through_scratch(dst.sub(area), how);
  }
}

Palette graded(const Palette& palette, const Grade& how) {
  static_assert(sizeof(Color) == 4);
  std::vector<Color> colors(palette.begin(), palette.end());
  const auto count = static_cast<int>(colors.size());
  grade(MutView(colors.data(), {count, 1}, count * sizeof(Color), Format::rgba32), {0, 0, count, 1},
        how);
  return Palette(colors);
}

}  // namespace softblit
