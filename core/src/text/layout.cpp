// Measuring text, and finding its glyphs and carets.
#include <algorithm>

#include <softblit/core/text.hpp>

#include "surface/saturate.hpp"
#include "text/layout.hpp"

namespace softblit {

using namespace detail;

void detail::place_glyphs(Rect clip, Point at, std::string_view text, const TextOptions& options,
                          const std::function<void(Point, const Sprite&)>& visit) {
  for_each_placed(clip, at, text, options,
                  [&](Point corner, const Character& character, std::int64_t /*line_top*/) {
                    visit(corner, character.glyph.sprite);
                  });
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
