// What a draw asks for, reduced to the cheapest terms that give the same pixels.
#pragma once

#include <array>
#include <optional>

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
  std::optional<Key> key = {};
};

/// A Key, as one format and palette see it.
struct KeyTest {
  RawKey raw;
  /// Several palette entries match, and `raw` is a test of their colours.
  bool through_palette = false;
};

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
  const PaletteTables* source_palette = nullptr;
  const PaletteTables* dst_palette;
  /// The source and the destination are index8 with the same colours, and nothing is tinted.
  bool same_palette = false;

  std::array<KeyTest, 2> keys;
  std::size_t key_count = 0;

 private:
  void add_key(const Key& key);
  void settle_blend();
  void keep_alpha_straight();
};

}  // namespace softblit::detail
