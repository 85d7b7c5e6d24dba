// Fonts that are cut from a grid of glyphs.
#include <algorithm>
#include <sstream>
#include <unordered_map>

#include <softblit/core/convert.hpp>
#include <softblit/core/error.hpp>
#include <softblit/core/font.hpp>

#include "sprite/visible_bounds.hpp"
#include "text/unicode.hpp"

namespace softblit {
namespace {

/// The sheet with a transparent background: as alpha8 if all else is white.
Surface ink_of(const View& sheet, const std::optional<Key>& key) {
  Surface ink = convert(sheet, Format::bgra32_premul, {.key = key});
  for (int y = 0; y < ink.height(); ++y) {
    const std::span<const std::byte> row = ink.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::byte alpha = row[i | 3];
      if (row[i] != alpha) {
        return ink;
      }
    }
  }
  return convert(ink, Format::alpha8);
}

/// The character of each cell.
std::u32string characters_of(std::string_view text, std::int64_t cells) {
  std::u32string characters;
  if (text.empty()) {
    for (char32_t code = ' '; std::ssize(characters) < cells && code <= detail::last_code_point;) {
      characters += code++;
    }
  }
  while (!text.empty()) {
    if (const char32_t code = detail::take_code_point(text); code != '\n' && code != '\r') {
      characters += code;
    }
  }
  return characters;
}

class SheetSource : public GlyphSource {
 public:
  SheetSource(const View& sheet, Size cell, const SheetFontOptions& options)
      : ink_(ink_of(sheet, options.key)),
        cell_(cell),
        ascent_(std::clamp(options.ascent.value_or(cell.h), 0, cell.h)),
        spacing_(std::clamp(options.spacing, -max_side, max_side)),
        proportional_(options.proportional) {
    const int columns = cell.empty() ? 0 : sheet.width() / cell.w;
    const std::int64_t cells = columns == 0 ? 0 : std::int64_t{columns} * (sheet.height() / cell.h);
    const std::u32string characters = characters_of(options.characters, cells);
    if (cells == 0 || std::ssize(characters) > cells) {
      std::ostringstream message;
      message << "sheet_font: a sheet of " << sheet.size() << " has " << cells << " cells of "
              << cell << ", but needs " << std::max<std::size_t>(characters.size(), 1);
      throw Error(message.str());
    }
    for (int i = 0; i < std::ssize(characters); ++i) {
      corners_.emplace(characters[i], Point{i % columns * cell.w, i / columns * cell.h});
    }
  }

  FontMetrics metrics() const override { return {cell_.h, ascent_}; }

  std::optional<Glyph> glyph(char32_t character) override {
    const auto found = corners_.find(character);
    if (found == corners_.end()) {
      // Sheets often leave the space out.
      return character == ' ' ? std::optional(Glyph{.advance = advance({})}) : std::nullopt;
    }
    const View cell = ink_.sub({found->second.x, found->second.y, cell_.w, cell_.h});
    const Rect ink = detail::visible_bounds(cell);
    return Glyph{Sprite(cell.sub(ink)), {proportional_ ? 0 : ink.x, ink.y - ascent_}, advance(ink)};
  }

 private:
  int advance(Rect ink) const {
    const int width = !proportional_ ? cell_.w : ink.empty() ? (cell_.w + 1) / 2 : ink.w + 1;
    return std::max(width + spacing_, 0);
  }

  Surface ink_;
  Size cell_;
  int ascent_;
  int spacing_;
  bool proportional_;
  std::unordered_map<char32_t, Point> corners_;
};

}  // namespace

Font sheet_font(const View& sheet, Size cell, const SheetFontOptions& options) {
  return Font(std::make_unique<SheetSource>(sheet, cell, options));
}

}  // namespace softblit
