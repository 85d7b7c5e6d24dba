#include "text/glyph_cache.hpp"

#include <algorithm>
#include <string>

#include <softblit/core/blit.hpp>
#include <softblit/core/error.hpp>
#include <softblit/core/surface.hpp>

#include "sprite/data.hpp"

namespace softblit::detail {
namespace {

/// An empty box that stands on the baseline, about as large as a capital.
Glyph hollow_box(const FontMetrics& metrics) {
  const int height = std::max(std::min(metrics.ascent, metrics.line_height) * 4 / 5, 1);
  const int width = std::max(height * 2 / 3, 3);
  const int stroke = std::max(height / 12, 1);
  Surface box({width, height}, Format::alpha8);
  fill(box, box.bounds(), {255, 255, 255});
  fill(box, {stroke, stroke, width - 2 * stroke, height - 2 * stroke}, {}, Blend::erase);
  const int top = std::clamp(metrics.ascent, height, metrics.line_height) - height;
  return {Sprite(box), {stroke, top - metrics.ascent}, width + 2 * stroke};
}

std::vector<std::uint8_t> mask_of(const Sprite& sprite) {
  const Size size = sprite.size();
  if (size.empty() || std::max(size.w, size.h) > GlyphMask::most ||
      sprite.data()->format != Format::alpha8) {
    return {};
  }
  const int pitch = GlyphMask::pitch(size.w);
  std::vector<std::uint8_t> mask(static_cast<std::size_t>(pitch) * size.h);
  blit(MutView(mask.data(), size, pitch, Format::alpha8), {0, 0}, sprite);
  return mask;
}

}  // namespace

GlyphCache::GlyphCache(std::unique_ptr<GlyphSource> source) : source_(std::move(source)) {
  if (source_ == nullptr) {
    throw Error("font: the glyph source is null");
  }
  metrics_ = source_->metrics();
  if (metrics_.line_height < 1 || metrics_.line_height > max_side) {
    throw Error("font: line height " + std::to_string(metrics_.line_height) +
                " is not from 1 to 65535");
  }
  if (source_->has_kerning()) {
    pairs_ = std::make_unique<Pairs>();
  }
}

const Character& GlyphCache::add(char32_t code) {
  const std::scoped_lock lock(mutex_);
  std::atomic<Page*>& page = pages_[code / page_size];
  if (page == nullptr) {
    page = &page_store_.emplace_back();
  }
  std::atomic<const Character*>& slot = (*page)[code % page_size];
  if (slot == nullptr) {
    slot = &character_store_.emplace_back(make_character(code));
  }
  return *slot;
}

Character GlyphCache::make_character(char32_t code) {
  const bool is_shown = !is_invisible(code);
  std::optional<Glyph> glyph;
  if (is_shown && !is_control_code(code)) {
    glyph = source_->glyph(code);
  }
  const bool missing = !glyph;
  if (missing && is_blank(code)) {
    glyph = source_->glyph(' ').value_or(Glyph{.advance = (metrics_.line_height + 2) / 3});
  } else if (missing) {
    glyph = is_shown ? replacement() : Glyph{};
  }
  return {*glyph, glyph->sprite.size(), breaking_of(code), missing, mask_of(glyph->sprite)};
}

const Glyph& GlyphCache::replacement() {
  if (!replacement_) {
    replacement_ = source_->glyph(replacement_mark);
  }
  if (!replacement_) {
    replacement_ = hollow_box(metrics_);
  }
  return *replacement_;
}

int GlyphCache::ask_kerning(char32_t left, char32_t right) {
  const std::scoped_lock lock(mutex_);
  return std::clamp<int>(source_->kerning(left, right), INT16_MIN, INT16_MAX);
}

}  // namespace softblit::detail
