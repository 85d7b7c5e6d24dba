#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include <softblit/core/font.hpp>

#include "text/unicode.hpp"

namespace softblit::detail {

/// A glyph's coverage, in rows that are padded with zeros to a multiple of `chunk` bytes.
struct GlyphMask {
  static constexpr int chunk = 16;
  /// Larger glyphs have no mask.
  static constexpr int most = 96;

  static constexpr int pitch(int width) { return (width + chunk - 1) / chunk * chunk; }
};

/// All that layout needs to know of one character in one font.
struct Character {
  Glyph glyph;
  /// The sprite's, or empty if there is nothing to draw.
  Size size;
  Breaking breaking = Breaking::letter;
  /// The font's source has no glyph for it, so this one is a stand-in.
  bool missing = false;
  /// The rows of its GlyphMask. Empty if it is large, or has colours of its own.
  std::vector<std::uint8_t> mask = {};
};

/// Remembers a GlyphSource's answers. Reading one that it has takes no lock.
class GlyphCache {
 public:
  explicit GlyphCache(std::unique_ptr<GlyphSource> source);

  const FontMetrics& metrics() const { return metrics_; }
  bool has_kerning() const { return pairs_ != nullptr; }

  /// Valid for as long as the cache. `code` is at most `last_code_point`.
  const Character& character(char32_t code) {
    const Page* page = pages_[code / page_size].load(std::memory_order_acquire);
    const Character* known =
        page != nullptr ? (*page)[code % page_size].load(std::memory_order_acquire) : nullptr;
    return known != nullptr ? *known : add(code);
  }

  /// Needs `has_kerning`.
  int kerning(char32_t left, char32_t right) {
    // One more, so that an unused slot matches no pair.
    const std::uint64_t pair = (std::uint64_t{left} << 21 | right) + 1;
    std::atomic<std::uint64_t>& slot = (*pairs_)[(left * 127 + right) % pairs_->size()];
    std::uint64_t entry = slot.load(std::memory_order_relaxed);
    if (entry >> 16 != pair) {
      entry = pair << 16 | static_cast<std::uint16_t>(ask_kerning(left, right));
      slot.store(entry, std::memory_order_relaxed);
    }
    return static_cast<std::int16_t>(entry);
  }

 private:
  static constexpr char32_t page_size = 1024;
  using Page = std::array<std::atomic<const Character*>, page_size>;
  /// Each slot has the last pair that fell to it, above 16 bits of kerning. ASCII never collides.
  using Pairs = std::array<std::atomic<std::uint64_t>, 16384>;

  const Character& add(char32_t code);
  Character make_character(char32_t code);
  const Glyph& replacement();
  int ask_kerning(char32_t left, char32_t right);

  std::unique_ptr<GlyphSource> source_;
  FontMetrics metrics_;
  std::unique_ptr<Pairs> pairs_;
  std::array<std::atomic<Page*>, last_code_point / page_size + 1> pages_{};

  /// Guards the source and all below.
  std::mutex mutex_;
  std::deque<Page> page_store_;
  std::deque<Character> character_store_;
  std::optional<Glyph> replacement_;
};

}  // namespace softblit::detail
