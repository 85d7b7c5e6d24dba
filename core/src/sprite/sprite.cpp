#include <softblit/core/sprite.hpp>

#include "sprite/data.hpp"

namespace softblit {

Sprite::Sprite(const View& source, const SpriteOptions& options) : size_(source.size()) {
  const auto data = std::make_shared<detail::SpriteData>();
  detail::encode_sprite(*data, source, options.key);
  data_ = data;
}

std::size_t Sprite::memory_bytes() const {
  return data_ ? data_->memory_bytes() : 0;
}

}  // namespace softblit
