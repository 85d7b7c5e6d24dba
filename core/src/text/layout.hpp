// Where the lines and glyphs of a text lie.
#pragma once

#include "text/lines.hpp"

namespace softblit::detail {

/// From the top of one line to the top of the next.
inline std::int64_t line_step(const TextOptions& options) {
  return std::max<std::int64_t>(std::int64_t{options.font.line_height()} + options.line_spacing, 1);
}

inline std::int64_t height_of(std::int64_t lines, const TextOptions& options) {
  return (lines - 1) * line_step(options) + options.font.line_height();
}

inline std::int64_t top_of(Point at, std::string_view text, const TextOptions& options) {
  if (options.vertical_align == VerticalAlign::top) {
    return at.y;
  }
  if (options.vertical_align == VerticalAlign::baseline) {
    return std::int64_t{at.y} - options.font.metrics().ascent;
  }
  std::int64_t count = 0;
  for (LineBreaker lines(text, options); !lines.done(); lines.next()) {
    ++count;
  }
  const std::int64_t height = height_of(count, options);
  return at.y - (options.vertical_align == VerticalAlign::middle ? height / 2 : height);
}

inline std::int64_t left_of(Point at, const Line& line, const TextOptions& options) {
  if (options.align == Align::left) {
    return at.x;
  }
  const std::int64_t width = line.width(options);
  return at.x - (options.align == Align::center ? width / 2 : width);
}

/// Calls `visit(top_left, character, line_top)` for each glyph that reaches into `clip`.
template <class Visit>
void for_each_placed(Rect clip, Point at, std::string_view text, const TextOptions& options,
                     Visit visit) {
  if (clip.empty()) {
    return;
  }
  const FontMetrics metrics = options.font.metrics();
  const std::int64_t step = line_step(options);
  std::int64_t top = top_of(at, text, options);
  for (LineBreaker lines(text, options); !lines.done() && top - metrics.overhang < clip.bottom();
       top += step) {
    const Line line = lines.next();
    if (top + metrics.line_height + metrics.overhang <= clip.y) {
      continue;
    }
    const std::int64_t left = left_of(at, line, options);
    Pen pen(options);
    for (std::string_view rest = line.text; !rest.empty();) {
      const Character& character = pen.take(rest);
      const std::int64_t x = left + pen.left() + character.glyph.offset.x;
      const std::int64_t y = top + metrics.ascent + character.glyph.offset.y;
      const Rect area = {static_cast<int>(x), static_cast<int>(y), character.size.w,
                         character.size.h};
      if (area.x == x && area.y == y && !intersect(area, clip).empty()) {
        visit(area.position(), character, top);
      }
    }
  }
}

}  // namespace softblit::detail
