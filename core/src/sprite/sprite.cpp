#include <softblit/core/sprite.hpp>

#include "sprite/data.hpp"

namespace softblit {

Sprite::Sprite(const View& source, const SpriteOptions& options) {
  const auto data = std::make_shared<detail::SpriteData>();
  data->size = source.size();
  data->key = options.key;
  if (!source.empty()) {
    detail::encode_sprite(*data, source);
  }
  data_ = data;
}

Size Sprite::size() const {
  return data_ ? data_->size : Size{};
}

std::size_t Sprite::memory_bytes() const {
  return data_ ? data_->memory_bytes() : 0;
}

namespace detail {

const std::byte* SpriteData::opaque_565() const {
  std::call_once(converted_, [this] {
    const std::size_t count = opaque.pixels.size() / sizeof(Bgra);
    opaque_565_.resize(count * 2);
    const Kernel* convert = kernels().find({.dst = Format::rgb565});
    for (std::size_t done = 0; done < count; done += max_side) {
      const auto width = static_cast<int>(std::min<std::size_t>(count - done, max_side));
      convert->block({{&opaque_565_[done * 2]}, {&opaque.pixels[done * 4]}, width, 1}, {});
    }
    opaque_565_bytes_ = opaque_565_.size();
  });
  return opaque_565_.data();
}

std::size_t SpriteData::memory_bytes() const {
  std::size_t bytes = sizeof(SpriteData) + opaque_565_bytes_;
  for (const Layer* layer : {&opaque, &mixed, &keyed}) {
    bytes += layer->runs.capacity() * sizeof(Run) +
             layer->row_starts.capacity() * sizeof(std::uint32_t) + layer->pixels.capacity();
  }
  return bytes;
}

}  // namespace detail
}  // namespace softblit
