// Fonts that are cut from a grid of glyphs.
#include <algorithm>
#include <utility>

#include <softblit/core/convert.hpp>
#include <softblit/core/font.hpp>

#include "sheet/cells.hpp"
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

/// The smallest rectangle outside which every pixel of `picture` is transparent.
Rect visible_bounds(const View& picture) {
  const Surface alphas = convert(picture, Format::alpha8);
  const auto shows = [](std::byte alpha) { return alpha != std::byte{0}; };
  Rect bounds;
  for (int y = 0; y < alphas.height(); ++y) {
    const std::span<const std::byte> row = alphas.row(y);
    const auto left = static_cast<int>(std::ranges::find_if(row, shows) - row.begin());
    const auto right =
        static_cast<int>(row.rend() - std::ranges::find_if(row.rbegin(), row.rend(), shows));
    bounds = left < right ? unite(bounds, {left, y, right - left, 1}) : bounds;
  }
  return bounds;
}

std::u32string listed_characters(std::string_view text) {
  std::u32string characters;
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
      : characters_(listed_characters(options.characters)),
        cells_("sheet_font", sheet.size(), cell, std::ssize(characters_)),
        ink_(ink_of(sheet, options.key)),
        cell_(cell),
        ascent_(std::clamp(options.ascent.value_or(cell.h), 0, cell.h)),
        spacing_(std::clamp(options.spacing, -max_side, max_side)),
        proportional_(options.proportional) {}

  FontMetrics metrics() const override { return {cell_.h, ascent_}; }

  std::optional<Glyph> glyph(char32_t character) override {
    const std::size_t index = characters_.empty() ? character - ' ' : characters_.find(character);
    if (std::cmp_greater_equal(index, cells_.count())) {
      // Sheets often leave the space out.
      return character == ' ' ? std::optional(Glyph{.advance = advance({})}) : std::nullopt;
    }
    const View cell = ink_.sub(cells_.cell(static_cast<std::int64_t>(index)));
    const Rect ink = visible_bounds(cell);
    return Glyph{Sprite(cell.sub(ink)), {proportional_ ? 0 : ink.x, ink.y - ascent_}, advance(ink)};
  }

 private:
  int advance(Rect ink) const {
    const int width = !proportional_ ? cell_.w : ink.empty() ? (cell_.w + 1) / 2 : ink.w + 1;
    return std::max(width + spacing_, 0);
  }

  /// Empty if the cells count up from the space.
  std::u32string characters_;
  detail::Cells cells_;
  Surface ink_;
  Size cell_;
  int ascent_;
  int spacing_;
  bool proportional_;
};

}  // namespace

Font sheet_font(const View& sheet, Size cell, const SheetFontOptions& options) {
  return Font(std::make_unique<SheetSource>(sheet, cell, options));
}

}  // namespace softblit
