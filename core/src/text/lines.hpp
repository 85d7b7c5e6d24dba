// Breaks text into lines, and walks along one. Distances are 64-bit, so no text overflows them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include <softblit/core/text.hpp>

#include "text/glyph_cache.hpp"

namespace softblit::detail {

/// Moves along a line, a character at a time.
class Pen {
 public:
  explicit Pen(const TextOptions& options)
      : font_(options.font.cache()), kerning_(options.kerning && font_.has_kerning()) {}

  /// Takes the first character off `text`, which is not empty, and moves past it.
  const Character& take(std::string_view& text) {
    const char32_t code = take_code_point(text);
    const Character& character = font_.character(code);
    left_ = right_;
    if (kerning_ && previous_ != 0) {
      left_ += font_.kerning(previous_, code);
    }
    right_ = left_ + character.glyph.advance;
    if (code == '\t') {
      constexpr std::int64_t spaces_per_tab = 4;
      const std::int64_t stop = spaces_per_tab * std::max(character.glyph.advance, 1);
      right_ = (left_ / stop + 1) * stop;
    }
    previous_ = code;
    return character;
  }

  /// Where the last character starts and ends, from the start of the line.
  std::int64_t left() const { return left_; }
  std::int64_t right() const { return right_; }

 private:
  GlyphCache& font_;
  bool kerning_;
  char32_t previous_ = 0;
  std::int64_t left_ = 0;
  std::int64_t right_ = 0;
};

/// One line of a text.
struct Line {
  std::string_view text;
  /// Known if the line was measured in order to wrap it.
  std::optional<std::int64_t> known_width = {};

  std::int64_t width(const TextOptions& options) const;
};

/// Gives the lines of a text in turn. There is always at least one.
class LineBreaker {
 public:
  LineBreaker(std::string_view text, const TextOptions& options) : rest_(text), options_(options) {}

  bool done() const { return done_; }
  Line next();

  /// The text after the last line, and after the break that ended it.
  std::string_view rest() const { return rest_; }

 private:
  Line next_wrapped();
  /// Takes `length` bytes, and the line break or the end that follows them.
  std::string_view take_through_break(std::size_t length);

  std::string_view rest_;
  const TextOptions& options_;
  bool done_ = false;
};

}  // namespace softblit::detail
