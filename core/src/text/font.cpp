#include <algorithm>
#include <utility>

#include <softblit/core/font.hpp>

#include "text/glyph_cache.hpp"

namespace softblit {
namespace {

/// Two fonts on one baseline.
class FallbackSource : public GlyphSource {
 public:
  FallbackSource(Font first, Font second) : first_(std::move(first)), second_(std::move(second)) {}

  FontMetrics metrics() const override {
    const FontMetrics& a = first_.metrics();
    const FontMetrics& b = second_.metrics();
    const int ascent = std::max(a.ascent, b.ascent);
    const int descent = std::max(a.line_height - a.ascent, b.line_height - b.ascent);
    return {ascent + descent, ascent, std::max(a.overhang, b.overhang)};
  }

  std::optional<Glyph> glyph(char32_t character) override {
    const detail::Character& found = cache_for(character).character(character);
    return found.missing ? std::nullopt : std::optional(found.glyph);
  }

  int kerning(char32_t left, char32_t right) override {
    detail::GlyphCache& cache = cache_for(left);
    return &cache == &cache_for(right) && cache.has_kerning() ? cache.kerning(left, right) : 0;
  }

  bool has_kerning() const override {
    return first_.cache().has_kerning() || second_.cache().has_kerning();
  }

 private:
  detail::GlyphCache& cache_for(char32_t character) const {
    return (first_.has_glyph(character) ? first_ : second_).cache();
  }

  Font first_;
  Font second_;
};

}  // namespace

Font::Font(std::unique_ptr<GlyphSource> source)
    : cache_(std::make_shared<detail::GlyphCache>(std::move(source))) {}

const FontMetrics& Font::metrics() const {
  return cache().metrics();
}

bool Font::has_glyph(char32_t character) const {
  return character <= detail::last_code_point && !cache().character(character).missing;
}

Font Font::with_fallback(const Font& fallback) const {
  return Font(std::make_unique<FallbackSource>(*this, fallback));
}

detail::GlyphCache& Font::cache() const {
  if (cache_ != nullptr) {
    return *cache_;
  }
  static const Font builtin = builtin_font();
  return *builtin.cache_;
}

}  // namespace softblit
