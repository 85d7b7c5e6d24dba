#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <softblit/core/blit.hpp>
#include <softblit/core/surface.hpp>

#include "draw/job.hpp"
#include "sprite/coverage.hpp"
#include "surface/lazy.hpp"

namespace softblit::detail {

/// The runs of one kind, in reading order.
struct Layer {
  /// With a spare run at the end.
  std::vector<Run> runs = {};
  /// The first run of each row, and of the row after the last. Empty if the layer is.
  std::vector<std::uint32_t> row_starts = {};
  std::vector<std::byte> pixels = {};

  bool empty() const { return row_starts.empty(); }

  /// The runs of the rows from `top` up to `bottom`.
  std::span<const Run> rows(int top, int bottom) const {
    if (empty()) {
      return {};
    }
    return {runs.data() + row_starts[top], runs.data() + row_starts[bottom]};
  }
};

/// Every pixel of a sprite, in its place.
struct Unpacked {
  Surface pixels;
  /// Matches the keyed pixels and no others.
  std::optional<Key> key = {};
};

/// A sprite's pixels are opaque, mixed, keyed or clear. Each kind is drawn in a pass of its own,
/// so a pass is one loop over one kernel.
struct SpriteData {
  Size size;
  /// `working` for 24- and 32-bit sources. Smaller pixels stay as they were.
  Format format = working;
  Palette palette;
  /// The key that the sprite was built with.
  std::optional<Key> key;
  /// The key that matches the keyed pixels as they are stored, and no others, if any does.
  std::optional<Key> stored_key;
  /// If there are keyed pixels: the bits of one, as it is stored.
  std::optional<std::uint32_t> keyed_value;

  /// If not empty: the runs are the rows of this rectangle, all in one layer. A small or dense
  /// sprite is quickest to draw as a plain block.
  Rect box;

  Layer opaque;
  /// Translucent pixels, and runs of other kinds that are too short to pay for themselves.
  Layer mixed;
  /// What the keyed pixels inside mixed runs match.
  std::optional<Key> mixed_key;
  /// Whether the mixed runs hold only opaque and keyed pixels.
  bool mixed_is_opaque = true;

  /// If there are clear pixels outside the mixed runs: their bits, which are all the same. They
  /// fill whatever no layer covers.
  std::optional<std::uint32_t> clear_value;
  /// Has no pixels, and is kept only to tell keyed gaps from clear ones.
  Layer keyed;

  /// How many pixels are opaque, in whichever layer.
  std::size_t opaque_count = 0;

  /// Some of its pixels, as a draw's source. Those that `inner_key` matches are keyed.
  Source source(bool all_opaque, const std::optional<Key>& inner_key) const {
    // The sprite's own key has done its work, on colours that were not yet premultiplied.
    return {format, palette.tables(), all_opaque, inner_key ? &*inner_key : nullptr,
            key ? &*key : nullptr};
  }

  const SpriteData& oriented_as(Orient orient) const {
    return orient == Orient::none ? *this : oriented_copy(orient);
  }

  /// The opaque layer's pixels as rgb565.
  const std::byte* opaque_565() const;
  const Unpacked& unpacked() const;
  const Coverage& coverage() const;

  std::size_t memory_bytes() const;

 private:
  const SpriteData& oriented_copy(Orient orient) const;

  Lazy<std::vector<std::byte>> opaque_565_;
  Lazy<Unpacked> unpacked_;
  Lazy<Coverage> coverage_;
  std::array<Lazy<SpriteData>, all_orients.size() - 1> oriented_;
};

/// Fills an empty SpriteData.
void encode_sprite(SpriteData& sprite, const View& source, const std::optional<Key>& key);

/// `blit`, with no regard to `options.orient`.
void draw_sprite(const MutView& dst, Point at, const SpriteData& sprite,
                 const BlitOptions& options);

}  // namespace softblit::detail
