// What a draw asks for, reduced to the cheapest terms that give the same pixels.
#pragma once

#include <array>

#include <softblit/core/blit.hpp>

#include "palette/tables.hpp"
#include "simd/kernels.hpp"

namespace softblit::detail {

/// What is known about the pixels that a draw will read.
struct Source {
  Format format = working;
  const PaletteTables* palette = nullptr;
  /// Every pixel is opaque, though the format might not say so.
  bool opaque = false;
  /// Applies as well as the draw's own key.
  const Key* key = nullptr;
  /// Has done its work already, so the draw need not apply it again.
  const Key* applied_key = nullptr;
};

/// A Key, as one format and palette see it.
struct KeyTest {
  RawKey raw;
  /// Several palette entries match, and `raw` is a test of their colours.
  bool through_palette = false;
};

inline bool is_tinted(const BlitOptions& options) {
  return options.opacity != 255 || options.tint != Color{255, 255, 255};
}

constexpr bool is_bitwise(Blend blend) {
  return blend == Blend::bit_and || blend == Blend::bit_or || blend == Blend::bit_xor;
}

/// Whether a transparent source pixel leaves every destination as it was.
constexpr bool ignores_clear(Blend blend) {
  return blend != Blend::copy && blend != Blend::mask && !is_bitwise(blend);
}

/// A format of the same size whose load and store lose no bit, and move none that matters to a
/// bitwise operation. Pixels go by this name when only their bits count.
constexpr Format bits_of(Format format) {
  constexpr std::array by_size = {Format::alpha8, Format::rgb565, Format::bgr24, working};
  return by_size[bytes_per_pixel(format) - 1];
}

/// Whether the blend starts from the source as the destination's format would store it.
constexpr bool stores_source(Blend blend) {
  return blend == Blend::copy || is_bitwise(blend);
}

constexpr Format as_premultiplied(Format format) {
  return format == Format::bgra32   ? Format::bgra32_premul
         : format == Format::rgba32 ? Format::rgba32_premul
                                    : format;
}

[[noreturn]] void refuse_blend(Blend blend);

/// The formats here may differ from the caller's. For example, straight alpha that is only moved
/// goes by a premultiplied format's name, so that no stage multiplies or divides it.
struct Job {
  Job(const View& dst_view, const Source& from, const BlitOptions& options);
  Job(const View& dst_view, Color solid_color, Blend how);

  Format source = solid;
  Format dst;
  Blend blend;
  bool tinted = false;
  bool dither = false;
  /// Every pixel that is drawn is opaque.
  bool opaque = false;
  /// An index8 destination will be handed straight colours, not premultiplied ones.
  bool straight = false;

  /// The premultiplied tint, or a solid source's pixel.
  Bgra color = opaque_white;
  /// What an index8 source's pixels load as.
  const Bgra* lookup = nullptr;
  /// The source's own palette, which keys go by.
  const PaletteTables* source_palette = nullptr;
  /// The palette that an index8 source is drawn in.
  const PaletteTables* drawn_palette = nullptr;
  /// 256 indices to draw in place of an index8 source's, or null.
  const std::uint8_t* remap = nullptr;
  /// Premultiplied, so 0 if there is none.
  Bgra flash = 0;
  const PaletteTables* dst_palette;
  /// The source and the destination are index8 with the same colours, and nothing recolours them.
  bool same_palette = false;

  std::array<KeyTest, 2> keys;
  std::size_t key_count = 0;

 private:
  void add_key(const Key& key);
  void settle_blend();
  void keep_alpha_straight();
};

// Inline, because for a small draw the planning costs as much as the pixels.

inline Job::Job(const View& dst_view, const Source& from, const BlitOptions& options)
    : source(from.format),
      dst(dst_view.format()),
      blend(options.blend),
      dither(options.dither && is_565(dst)),
      opaque(from.opaque || !has_alpha(source)),
      source_palette(from.palette),
      flash(options.flash.a == 0 ? 0 : premultiply(options.flash)),
      dst_palette(dst_view.palette().tables()) {
  if (is_tinted(options)) {
    Color tint = options.tint;
    tint.a = mul(tint.a, options.opacity);
    color = premultiply(tint);
    tinted = true;
  }
  const bool plain = !tinted && flash == 0;
  if (source == Format::index8) {
    drawn_palette = options.palette.empty() ? source_palette : options.palette.tables();
    remap = options.remap.data();
    lookup = drawn_palette->premultiplied().data();
    opaque =
        drawn_palette->opaque() || (opaque && drawn_palette == source_palette && remap == nullptr);
    same_palette = plain && dst == Format::index8 && drawn_palette->same_colors(*dst_palette);
  }
  opaque = opaque && color >= alpha_bits;

  if (from.key != nullptr) {
    add_key(*from.key);
  }
  if (options.key && (from.applied_key == nullptr || *options.key != *from.applied_key)) {
    add_key(*options.key);
  }
  // A palette's one transparent entry is as good as a key.
  if (same_palette && blend == Blend::over && key_count == 0 && !opaque && remap == nullptr) {
    if (const auto index = drawn_palette->only_clear_index()) {
      add_key(Key::index(*index));
      opaque = true;
    }
  }

  settle_blend();
  if (!stores_source(blend)) {
    return;
  }
  if (source == Format::index8 ? same_palette : source == dst && plain) {
    source = dst = bits_of(dst);
    dither = false;
  } else if (is_straight(dst) && (opaque || (is_straight(source) && plain))) {
    keep_alpha_straight();
  }
}

inline Job::Job(const View& dst_view, Color solid_color, Blend how)
    : dst(dst_view.format()),
      blend(how),
      opaque(solid_color.a == 255),
      color(premultiply(solid_color)),
      dst_palette(dst_view.palette().tables()) {
  settle_blend();
  if (blend == Blend::copy) {
    color = dst == Format::index8 ? dst_palette->index_for(solid_color) : encode(solid_color, dst);
    dst = bits_of(dst);
  } else if (is_bitwise(blend) && is_straight(dst)) {
    color = pack(solid_color);
    keep_alpha_straight();
  }
}

inline void Job::add_key(const Key& key) {
  constexpr std::uint32_t whole_index = 0xFF;
  if (key.is_index()) {
    if (source == Format::index8) {
      keys[key_count++] = {{key.index(), whole_index}};
    }
  } else if (source != Format::index8) {
    const std::uint32_t mask = color_bits >> 8 * std::max(3 - bytes_per_pixel(source), 0);
    keys[key_count++] = {{encode(key.color(), source) & mask, mask}};
  } else if (const auto found = source_palette->find_ignoring_alpha(key.color());
             found.count == 1) {
    keys[key_count++] = {{found.first, whole_index}};
  } else if (found.count > 1) {
    keys[key_count++] = {{pack(key.color()) & color_bits, color_bits}, true};
  }
}

inline void Job::settle_blend() {
  if (static_cast<std::size_t>(blend) >= all_blends.size()) {
    refuse_blend(blend);
  }
  if (blend == Blend::atop && !has_alpha(dst)) {
    blend = Blend::over;
  }
  if (blend == Blend::over && opaque) {
    blend = Blend::copy;
  }
}

inline void Job::keep_alpha_straight() {
  source = as_premultiplied(source);
  dst = as_premultiplied(dst);
  straight = true;
  if (source == Format::index8) {
    lookup = drawn_palette->straight().data();
  }
}

}  // namespace softblit::detail
