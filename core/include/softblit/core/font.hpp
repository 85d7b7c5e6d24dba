#pragma once

#include <memory>
#include <optional>
#include <string>

#include <softblit/core/sprite.hpp>

namespace softblit {

namespace detail {
class GlyphCache;
}

/// The heights that all of a font's lines share, in pixels.
struct FontMetrics {
  /// From the top of one line to the top of the next.
  int line_height = 0;
  /// From the top of a line to its baseline.
  int ascent = 0;
  /// No glyph reaches further than this above or below its line.
  int overhang = 0;
};

/// The picture of one character.
struct Glyph {
  /// The text's colour tints it. alpha8 is the quickest to draw.
  Sprite sprite = {};
  /// From the pen, which is on the baseline, to the sprite's top left corner.
  Point offset = {};
  /// How far the pen then moves to the right.
  int advance = 0;
};

/// What a kind of font implements. Its Font remembers the answers, and asks from one thread at a
/// time.
class GlyphSource {
 public:
  virtual ~GlyphSource() = default;

  virtual FontMetrics metrics() const = 0;

  /// Nothing if the font lacks the character.
  virtual std::optional<Glyph> glyph(char32_t character) = 0;

  /// The pixels to add between two neighbours. It is asked only if `has_kerning`.
  virtual int kerning(char32_t /*left*/, char32_t /*right*/) { return 0; }
  virtual bool has_kerning() const { return false; }
};

/// A typeface at one size. Cheap to copy, and safe to use from several threads. Copies share one
/// glyph cache, which keeps each glyph from its first use on.
class Font {
 public:
  /// The built-in font: printable ASCII, in cells of 6x10 pixels.
  Font() = default;

  /// Throws Error if `source` is null, or if its line height is not from 1 to 65,535.
  explicit Font(std::unique_ptr<GlyphSource> source);

  const FontMetrics& metrics() const;
  int line_height() const { return metrics().line_height; }

  /// Whether the font has a glyph for `character`, so that it needs no replacement mark.
  bool has_glyph(char32_t character) const;

  /// A font that takes from `fallback` the characters that this one lacks. Its lines hold both.
  Font with_fallback(const Font& fallback) const;

  /// For the engine.
  detail::GlyphCache& cache() const;

  /// Whether one is a copy of the other.
  friend bool operator==(const Font&, const Font&) = default;

 private:
  std::shared_ptr<detail::GlyphCache> cache_;
};

/// The built-in font, with each pixel `scale` wide and high. Each call makes a new font, so keep
/// it. Throws Error unless `scale` is from 1 to 64.
Font builtin_font(int scale = 1);

struct SheetFontOptions {
  /// The character in each cell, in reading order, as UTF-8. Line breaks in it are ignored. If it
  /// is empty, the cells count up from the space.
  std::string characters = {};
  /// The sheet's background, if it is not transparent.
  std::optional<Key> key = {};
  /// Each glyph is as wide as its visible pixels and one more. A blank one is half a cell wide.
  bool proportional = false;
  /// Added to each glyph's width. It may be negative.
  int spacing = 0;
  /// From the top of a cell to the baseline. Without it, the baseline is the cell's bottom.
  std::optional<int> ascent = {};
};

/// A font from a grid of glyphs, which it copies. They may have colours of their own.
/// Throws Error if the sheet has no whole cell, or fewer cells than there are characters.
Font sheet_font(const View& sheet, Size cell, const SheetFontOptions& options = {});

}  // namespace softblit
