// Where the lines, glyphs and carets of a text lie.
#include <algorithm>

#include <softblit/core/text.hpp>

#include "surface/saturate.hpp"
#include "text/lines.hpp"

namespace softblit {

using namespace detail;

namespace {

/// From the top of one line to the top of the next.
std::int64_t line_step(const TextOptions& options) {
  return std::max<std::int64_t>(std::int64_t{options.font.line_height()} + options.line_spacing, 1);
}

std::int64_t height_of(std::int64_t lines, const TextOptions& options) {
  return (lines - 1) * line_step(options) + options.font.line_height();
}

std::int64_t top_of(Point at, std::string_view text, const TextOptions& options) {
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

std::int64_t left_of(Point at, const Line& line, const TextOptions& options) {
  if (options.align == Align::left) {
    return at.x;
  }
  const std::int64_t width = line.width(options);
  return at.x - (options.align == Align::center ? width / 2 : width);
}

}  // namespace

void detail::place_glyphs(Rect clip, Point at, std::string_view text, const TextOptions& options,
                          const std::function<void(Point, const Sprite&)>& visit) {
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
        visit(area.position(), character.glyph.sprite);
      }
    }
  }
}

Size measure_text(std::string_view text, const TextOptions& options) {
  std::int64_t width = 0;
  std::int64_t count = 0;
  for (LineBreaker lines(text, options); !lines.done(); ++count) {
    width = std::max(width, lines.next().width(options));
  }
  return {saturate(width), saturate(height_of(count, options))};
}

std::vector<std::string_view> text_lines(std::string_view text, const TextOptions& options) {
  std::vector<std::string_view> result;
  for (LineBreaker lines(text, options); !lines.done();) {
    result.push_back(lines.next().text);
  }
  return result;
}

Rect caret_rect(Point at, std::string_view text, std::size_t offset, const TextOptions& options) {
  const char* const caret = text.data() + std::min(offset, text.size());
  std::int64_t top = top_of(at, text, options);
  LineBreaker lines(text, options);
  Line line = lines.next();
  for (; !lines.done() && lines.rest().data() <= caret; top += line_step(options)) {
    line = lines.next();
  }
  Pen pen(options);
  for (std::string_view rest = line.text; !rest.empty() && rest.data() < caret;) {
    pen.take(rest);
  }
  return {saturate(left_of(at, line, options) + pen.right()), saturate(top), 1,
          options.font.line_height()};
}

std::size_t caret_offset(Point at, std::string_view text, Point point, const TextOptions& options) {
  LineBreaker lines(text, options);
  Line line = lines.next();
  for (std::int64_t row = (point.y - top_of(at, text, options)) / line_step(options);
       row > 0 && !lines.done(); --row) {
    line = lines.next();
  }
  // Where a line wraps inside a word, its end is the start of the next. Stay on this one.
  const char* const next_line = lines.done() ? nullptr : lines.rest().data();
  const std::int64_t x = point.x - left_of(at, line, options);
  std::size_t offset = line.text.data() - text.data();
  Pen pen(options);
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::int64_t start = pen.right();
    const std::size_t length = grapheme_length(rest);
    for (std::string_view grapheme = rest.substr(0, length); !grapheme.empty();) {
      pen.take(grapheme);
    }
    rest.remove_prefix(length);
    if (2 * x < start + pen.right() || rest.data() == next_line) {
      break;
    }
    offset += length;
  }
  return offset;
}

std::size_t next_caret(std::string_view text, std::size_t offset) {
  std::size_t next = 0;
  while (next <= offset && next < text.size()) {
    next += grapheme_length(text.substr(next));
  }
  return next;
}

std::size_t previous_caret(std::string_view text, std::size_t offset) {
  std::size_t previous = 0;
  for (std::size_t next = 0; next < std::min(offset, text.size());) {
    previous = next;
    next += grapheme_length(text.substr(next));
  }
  return previous;
}

}  // namespace softblit
