#include <cstring>

#include <softblit/core/text.hpp>

#include "draw/pipeline.hpp"
#include "text/layout.hpp"

namespace softblit {

using namespace detail;

namespace {

/// Collects neighbouring glyphs into one mask. A glyph's own rows are too short to fill a vector,
/// and each blit would wait for the stores of the one before.
class GlyphStrip {
 public:
  GlyphStrip(const MutView& dst, const BlitOptions& options, int line_height)
      : dst_(dst),
        pipeline_(dst, {Format::alpha8}, options),
        height_(std::min(line_height, GlyphMask::most)) {}

  /// Says whether it has taken the glyph, which must have a mask.
  bool add(Point corner, const Character& character, std::int64_t line_top) {
    const Size size = character.size;
    if (corner.y < line_top || corner.y - line_top + size.h > height_) {
      return false;
    }
    if (!is_open() || line_top != origin_.y || corner.x < origin_.x ||
        corner.x - origin_.x + size.w > width || meets_ink(corner, character)) {
      flush();
      open({corner.x, static_cast<int>(line_top)});
    }
    const Rect area = {corner.x - origin_.x, corner.y - origin_.y, size.w, size.h};
    if (area.x < right_) {
      put<true>(area, character.mask.data());
    } else {
      put<false>(area, character.mask.data());
    }
    right_ = std::max(right_, area.x + area.w);
    top_ = std::min(top_, area.y);
    bottom_ = std::max(bottom_, area.y + area.h);
    return true;
  }

  /// Draws the glyphs that are waiting.
  void flush() {
    if (!is_open()) {
      return;
    }
    const Rect area =
        intersect({origin_.x, origin_.y + top_, right_, bottom_ - top_}, dst_.bounds());
    const auto* first = reinterpret_cast<const std::byte*>(
        &mask_[(area.y - origin_.y) * pitch + (area.x - origin_.x)]);
    fetch_rows({address(dst_, area.position()), dst_.stride()}, row_bytes(area.w, dst_.format()),
               std::min(area.h, most_rows_ahead));
    pipeline_.draw(Block{rows_at(dst_, area.position()), {first, pitch}, area.w, area.h},
                   root_position(dst_, area.position()));
    right_ = 0;
  }

 private:
  static constexpr int width = 256;
  static constexpr std::ptrdiff_t pitch = width + GlyphMask::chunk;

  bool is_open() const { return right_ != 0; }

  void open(Point origin) {
    origin_ = origin;
    top_ = height_;
    bottom_ = 0;
    std::memset(mask_.data(), 0, height_ * pitch);
  }

  /// Whether the glyph and an earlier one both cover some pixel, which must then be blended twice.
  bool meets_ink(Point corner, const Character& character) const {
    const int x = corner.x - origin_.x;
    const int glyph_pitch = GlyphMask::pitch(character.size.w);
    const std::uint8_t* ink = &mask_[(corner.y - origin_.y) * pitch + x];
    unsigned both = 0;
    for (int column = 0; column < std::min(right_ - x, character.size.w); ++column) {
      for (int y = 0; y < character.size.h; ++y) {
        both |= ink[y * pitch + column] * character.mask[y * glyph_pitch + column];
      }
    }
    return both != 0;
  }

  /// Unless it `Merges`, the glyph's padding clears some pixels to its right.
  template <bool Merges>
  void put(Rect area, const std::uint8_t* glyph) {
    const std::ptrdiff_t glyph_pitch = GlyphMask::pitch(area.w);
    for (int x = 0; x < area.w; x += GlyphMask::chunk) {
      std::uint8_t* to = &mask_[area.y * pitch + area.x + x];
      HWY_UNROLL(2)
      for (int y = 0; y < area.h; ++y) {
        std::array<std::uint64_t, GlyphMask::chunk / 8> chunk;
        std::memcpy(chunk.data(), glyph + y * glyph_pitch + x, sizeof(chunk));
        if constexpr (Merges) {
          decltype(chunk) earlier;
          std::memcpy(earlier.data(), to + y * pitch, sizeof(chunk));
          chunk = {chunk[0] | earlier[0], chunk[1] | earlier[1]};
        }
        std::memcpy(to + y * pitch, chunk.data(), sizeof(chunk));
      }
    }
  }

  const MutView& dst_;
  const Pipeline pipeline_;
  const int height_;
  /// Where the mask's first pixel goes.
  Point origin_;
  /// The glyphs' bounds in the mask.
  int right_ = 0;
  int top_ = 0;
  int bottom_ = 0;
  alignas(64) std::array<std::uint8_t, GlyphMask::most * pitch> mask_;
};

}  // namespace

void draw_text(const MutView& dst, Point at, std::string_view text, const TextOptions& options) {
  const BlitOptions how = glyph_options(options);
  const bool uses_masks = ignores_clear(how.blend);
  GlyphStrip strip(dst, how, options.font.line_height());
  for_each_placed(
      dst.bounds(), at, text, options,
      [&](Point corner, const Character& character, std::int64_t line_top) {
        if (!uses_masks || character.mask.empty() || !strip.add(corner, character, line_top)) {
          strip.flush();
          blit(dst, corner, character.glyph.sprite, how);
        }
      });
  strip.flush();
}

}  // namespace softblit
