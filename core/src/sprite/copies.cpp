// The other forms of a sprite's pixels, each made when a draw first needs it.
#include <hwy/base.h>

#include <algorithm>
#include <cstring>

#include <softblit/core/blit.hpp>

#include "simd/cover.hpp"
#include "sprite/data.hpp"
#include "surface/layout.hpp"

namespace softblit::detail {
namespace {

/// An opaque colour whose red, green and blue no pixel of a `working` sprite has.
Color unused_color(const SpriteData& sprite) {
  std::vector<bool> used(std::size_t{color_bits} + 1);
  used[0] = true;
  for (const Layer* layer : {&sprite.opaque, &sprite.mixed}) {
    for (std::size_t i = 0; i < layer->pixels.size(); i += sizeof(Bgra)) {
      Bgra pixel = 0;
      std::memcpy(&pixel, &layer->pixels[i], sizeof(Bgra));
      used[pixel & color_bits] = true;
    }
  }
  return unpack(static_cast<Bgra>(std::ranges::find(used, false) - used.begin()) | alpha_bits);
}

Unpacked unpack_sprite(const SpriteData& sprite) {
  Unpacked result = {Surface(sprite.size, sprite.format, sprite.palette)};
  if (sprite.keyed_value) {
    result.key = sprite.stored_key ? *sprite.stored_key : Key::color(unused_color(sprite));
    const std::uint32_t value = sprite.stored_key ? *sprite.keyed_value : pack(result.key->color());
    const std::size_t bytes = bytes_per_pixel(sprite.format);
    const std::span<std::byte> first = result.pixels.row(0);
    for (std::size_t i = 0; i < first.size(); i += bytes) {
      std::memcpy(&first[i], &value, bytes);
    }
    for (int y = 1; y < sprite.size.h; ++y) {
      std::ranges::copy(first, result.pixels.row(y).begin());
    }
  }
  draw_sprite(result.pixels, {0, 0}, sprite, {.blend = Blend::copy});
  return result;
}

Coverage find_coverage(const SpriteData& sprite) {
  const std::size_t width = sprite.size.w;
  const std::vector<std::uint64_t> none(width * ((sprite.size.h + 63) / 64) + cover_padding);
  Coverage coverage = {none, none};
  std::vector<Bgra> row(width);
  const MutView row_view(row.data(), {sprite.size.w, 1}, row_bytes(sprite.size.w, working),
                         working);
  for (int y = 0; y < sprite.size.h; ++y) {
    std::ranges::fill(row, 0);
    draw_sprite(row_view, {0, -y}, sprite, {});
    for (std::size_t x = 0, word = y / 64 * width; x < width; ++x, ++word) {
      coverage.touched[word] |= std::uint64_t{row[x] != 0} << y % 64;
      coverage.opaque[word] |= std::uint64_t{row[x] >= alpha_bits} << y % 64;
    }
  }
  return coverage;
}

}  // namespace

HWY_NOINLINE const std::byte* SpriteData::opaque_565() const {
  return opaque_565_
      .get([this](std::vector<std::byte>& pixels) {
        const std::size_t count = opaque.pixels.size() / sizeof(Bgra);
        pixels.resize(count * 2);
        const Kernel* convert = kernels().find({.dst = Format::rgb565});
        for (std::size_t done = 0; done < count; done += max_side) {
          const auto width = static_cast<int>(std::min<std::size_t>(count - done, max_side));
          convert->block({{&pixels[done * 2]}, {&opaque.pixels[done * 4]}, width, 1}, {});
        }
      })
      .data();
}

const Unpacked& SpriteData::unpacked() const {
  return unpacked_.get([this](Unpacked& made) { made = unpack_sprite(*this); });
}

const Coverage& SpriteData::coverage() const {
  return coverage_.get([this](Coverage& made) { made = find_coverage(*this); });
}

const SpriteData& SpriteData::oriented_copy(Orient orient) const {
  return oriented_.at(static_cast<std::size_t>(orient) - 1).get([&](SpriteData& made) {
    const Unpacked plain = unpack_sprite(*this);
    Surface turned(oriented(size, orient), format, palette);
    blit(turned, {0, 0}, plain.pixels, {.blend = Blend::copy, .orient = orient});
    encode_sprite(made, turned, plain.key);
    made.key = key;
  });
}

std::size_t SpriteData::memory_bytes() const {
  std::size_t bytes = sizeof(SpriteData);
  for (const Layer* layer : {&opaque, &mixed, &keyed}) {
    bytes += layer->runs.capacity() * sizeof(Run) +
             layer->row_starts.capacity() * sizeof(std::uint32_t) + layer->pixels.capacity();
  }
  if (const std::vector<std::byte>* pixels = opaque_565_.peek()) {
    bytes += pixels->size();
  }
  if (const Unpacked* plain = unpacked_.peek()) {
    bytes += static_cast<std::size_t>(plain->pixels.stride()) * size.h;
  }
  if (const Coverage* bits = coverage_.peek()) {
    bytes += (bits->touched.size() + bits->opaque.size()) * sizeof(std::uint64_t);
  }
  for (const Lazy<SpriteData>& copy : oriented_) {
    bytes += copy.peek() != nullptr ? copy.peek()->memory_bytes() : 0;
  }
  return bytes;
}

}  // namespace softblit::detail
