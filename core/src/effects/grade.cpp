#include <softblit/core/effects.hpp>

#include <vector>

#include "draw/pipeline.hpp"

namespace softblit {
namespace {

using namespace detail;

/// Grades rows of four-byte pixels that are straight or opaque.
class Grader {
 public:
  Grader(const Grade& how, bool red_first) : curves_(how.curves.tables()), red_first_(red_first) {
    const auto in_order = [&](Color c) { return red_first ? swap_red_blue(pack(c)) : pack(c); };
    // Rec. 601's weights, out of 256.
    grading_ = {how.greyscale, in_order({77, 150, 29}), in_order(how.multiply), in_order(how.add),
                in_order(how.subtract)};
  }

  void operator()(std::byte* row, int count) const {
    kernels().steps->grade(row, count, grading_);
    if (curves_ == nullptr) {
      return;
    }
    // Three loads from a table beat any vector look-up of this size.
    const auto* table = reinterpret_cast<const std::byte*>(curves_->straight().data());
    const std::byte* first = table + (red_first_ ? 2 : 0);
    const std::byte* third = table + (red_first_ ? 0 : 2);
    for (std::byte* pixel = row; pixel != row + count * sizeof(Bgra); pixel += sizeof(Bgra)) {
      pixel[0] = first[std::to_integer<std::size_t>(pixel[0]) * sizeof(Bgra)];
      pixel[1] = table[std::to_integer<std::size_t>(pixel[1]) * sizeof(Bgra) + 1];
      pixel[2] = third[std::to_integer<std::size_t>(pixel[2]) * sizeof(Bgra)];
    }
  }

 private:
  Grading grading_{};
  const PaletteTables* curves_;
  bool red_first_;
};

/// For the formats that cannot be graded where they lie.
void grade_through_scratch(const MutView& dst, const Grade& how) {
  alignas(64) std::array<Bgra, 4 * scratch_pixels> scratch;
  const Format format = has_alpha(dst.format()) ? Format::bgra32 : Format::bgrx32;
  const int width = std::min<int>(dst.width(), scratch.size());
  const int height = static_cast<int>(scratch.size()) / width;
  const Grader grader(how, false);
  for (int y = 0; y < dst.height(); y += height) {
    for (int x = 0; x < dst.width(); x += width) {
      const MutView part = dst.sub({x, y, width, height});
      const MutView copy(scratch.data(), part.size(), row_bytes(part.width(), format), format);
      if (has_alpha(format)) {
        scratch.fill(0);  // A copy keeps whatever already loads as the same pixel.
      }
      blit(copy, {0, 0}, part, {.blend = Blend::copy});
      grader(copy.data(), part.width() * part.height());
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
  const MutView part = dst.sub(area);
  const Format format = dst.format();
  if (part.empty()) {
    return;
  }
  if (format != Format::bgrx32 && format != Format::bgra32 && format != Format::rgba32) {
    grade_through_scratch(part, how);
    return;
  }
  const Grader grader(how, format == Format::rgba32);
  for (int y = 0; y < part.height(); ++y) {
    grader(address(part, {0, y}), part.width());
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
