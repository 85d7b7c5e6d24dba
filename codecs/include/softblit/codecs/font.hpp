#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

#include <softblit/core/font.hpp>

namespace softblit {

struct FontOptions {
  /// Without it every pixel is on or off, which suits pixel fonts and small palettes.
  bool antialias = true;
  /// Fits the outlines to the pixel grid, for sharper small text.
  bool hinting = true;
  /// Which font of a collection (.ttc), from 0.
  int face = 0;
};

/// Whether this build has FreeType. Without it, load_font always throws.
bool can_load_fonts();

/// A TrueType or OpenType font whose em is `size` pixels, from 1 to 1,024. It keeps a copy of the
/// file, and renders each glyph on first use. Throws Error if the file is unreadable or no font.
Font load_font(const std::filesystem::path& path, int size, const FontOptions& options = {});
Font load_font(std::span<const std::byte> file, int size, const FontOptions& options = {});

}  // namespace softblit
