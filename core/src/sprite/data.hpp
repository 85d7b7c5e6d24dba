#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include <softblit/core/sprite.hpp>

#include "simd/kernels.hpp"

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

/// A sprite's pixels are opaque, mixed, keyed or clear. Each kind is drawn in a pass of its own,
/// so a pass is one loop over one kernel.
struct SpriteData {
  Size size;
  /// `working` for 24- and 32-bit sources. Smaller pixels stay as they were.
  Format format = working;
  Palette palette;
  /// The key that the sprite was built with.
  std::optional<Key> key;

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

  /// The opaque layer's pixels as rgb565, made on first use.
  const std::byte* opaque_565() const;

  std::size_t memory_bytes() const;

 private:
  mutable std::once_flag converted_;
  mutable std::vector<std::byte> opaque_565_;
  mutable std::atomic<std::size_t> opaque_565_bytes_ = 0;
};

/// Fills a SpriteData that has only its size and key, from a source that has pixels.
void encode_sprite(SpriteData& sprite, const View& source);

}  // namespace softblit::detail
