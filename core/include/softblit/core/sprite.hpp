#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <softblit/core/key.hpp>
#include <softblit/core/view.hpp>

namespace softblit {

namespace detail {
struct SpriteData;
}

struct SpriteOptions {
  /// Pixels to leave out of the sprite.
  std::optional<Key> key = {};
};

/// A picture, run-length encoded so that drawing skips what is transparent and copies what is
/// opaque. Immutable, cheap to copy, and safe to draw from several threads.
class Sprite {
 public:
  /// No pixels.
  Sprite() = default;

  /// Copies the visible pixels of `source`, and premultiplies straight alpha.
  explicit Sprite(const View& source, const SpriteOptions& options = {});

  Size size() const { return data_ ? size_ : Size{}; }
  int width() const { return size().w; }
  int height() const { return size().h; }

  /// The bytes that the sprite holds, with the copies that some draws make the first time: its
  /// opaque runs as rgb565, its runs for another Orient, its plain pixels for a transform, and two
  /// bits a pixel for culling.
  std::size_t memory_bytes() const;

  /// For the engine. Null in a default-constructed sprite.
  const detail::SpriteData* data() const { return data_.get(); }

 private:
  std::shared_ptr<const detail::SpriteData> data_;
  /// Here too, because it is asked for with every draw.
  Size size_;
};

}  // namespace softblit
