// Text is UTF-8. Invalid bytes, and characters that the font lacks, show as a replacement mark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <softblit/core/blit.hpp>
#include <softblit/core/font.hpp>

namespace softblit {

/// The part of each line that lies at the text's x.
enum class Align { left, center, right };

/// The part of the text that lies at its y. `baseline` is that of the first line.
enum class VerticalAlign { top, middle, bottom, baseline };

struct TextOptions {
  Font font = {};
  Color color = {255, 255, 255};
  Blend blend = Blend::over;
  std::uint8_t opacity = 255;
  Align align = Align::left;
  VerticalAlign vertical_align = VerticalAlign::top;
  /// If positive, lines are broken to fit this many pixels.
  int wrap_width = 0;
  /// Added between lines. It may be negative.
  int line_spacing = 0;
  bool kerning = true;

  friend bool operator==(const TextOptions&, const TextOptions&) = default;
};

/// Draws `text`, clipped to `dst`. Unless it is aligned otherwise, `at` is its top left corner.
void draw_text(const MutView& dst, Point at, std::string_view text,
               const TextOptions& options = {});

/// The width of the widest line, and the height of all. Empty text has one line.
Size measure_text(std::string_view text, const TextOptions& options = {});

/// The lines as they would be drawn, without line breaks or the spaces at which they wrapped.
/// They point into `text`.
std::vector<std::string_view> text_lines(std::string_view text, const TextOptions& options = {});

/// Where a caret before the byte `offset` belongs, for text drawn at `at`: one pixel wide and a
/// line high. An offset beyond the text means its end.
Rect caret_rect(Point at, std::string_view text, std::size_t offset,
                const TextOptions& options = {});

/// The offset of the caret that is nearest to `point`, for text drawn at `at`.
std::size_t caret_offset(Point at, std::string_view text, Point point,
                         const TextOptions& options = {});

/// The offset one character after or before `offset`, as the arrow keys move a caret. Accents and
/// the parts of an emoji stay together. Both stop at the ends of the text.
std::size_t next_caret(std::string_view text, std::size_t offset);
std::size_t previous_caret(std::string_view text, std::size_t offset);

/// The options with which each glyph of a text is blitted.
inline BlitOptions glyph_options(const TextOptions& options) {
  return {.blend = options.blend, .opacity = options.opacity, .tint = options.color};
}

namespace detail {
void place_glyphs(Rect clip, Point at, std::string_view text, const TextOptions& options,
                  const std::function<void(Point, const Sprite&)>& visit);
}

/// Calls `visit(Point top_left, const Sprite&)` for each glyph that reaches into `clip`, in reading
/// order. To blit those with `glyph_options` is to draw the text. The sprites live as long as the
/// font, and nothing is allocated once it has seen the characters.
template <class Visit>
void for_each_glyph(Rect clip, Point at, std::string_view text, const TextOptions& options,
                    Visit&& visit) {
  // A std::function that holds only a reference never allocates.
  detail::place_glyphs(clip, at, text, options, std::ref(visit));
}

}  // namespace softblit
