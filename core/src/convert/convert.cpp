#include <softblit/core/convert.hpp>

#include <cstring>
#include <utility>
#include <vector>

#include <softblit/core/blit.hpp>

#include "convert/diffuse.hpp"
#include "draw/keyed_pixels.hpp"
#include "surface/pixel.hpp"

namespace softblit {
namespace {

using namespace detail;

/// The colour that stands for keyed pixels in a format with no alpha.
std::optional<Color> key_color(const View& source, Key key) {
  if (!key.is_index()) {
    return key.color();
  }
  if (source.format() != Format::index8) {
    return std::nullopt;
  }
  const Color entry = source.palette()[key.index()];
  return Color{entry.r, entry.g, entry.b};
}

/// Moves every pixel that holds `color` one step in blue.
void avoid_color(Surface& surface, Color color) {
  const Format format = surface.format();
  const std::size_t size = bytes_per_pixel(format);
  const std::size_t compared = std::min<std::size_t>(size, 3);
  const std::uint32_t taken = encode(color, format);

  Color moved = decode(taken, format);
  const int step = is_565(format) ? 8 : 1;
  moved.b = static_cast<std::uint8_t>(moved.b == 0 ? step : moved.b - step);
  const std::uint32_t replacement = encode(moved, format);

  for (int y = 0; y < surface.height(); ++y) {
    const std::span<std::byte> row = surface.row(y);
    for (std::size_t i = 0; i < row.size(); i += size) {
      if (row[i] == static_cast<std::byte>(taken) && std::memcmp(&row[i], &taken, compared) == 0) {
        std::memcpy(&row[i], &replacement, size);
      }
    }
  }
}

Surface to_direct_color(const View& source, Format format, const ConvertOptions& options) {
  Surface result(source.size(), format);
  if (options.diffuse && is_565(format)) {
    diffuse(result, source);
  } else {
    blit(result, {0, 0}, source,
         {.blend = Blend::copy, .key = options.key, .dither = options.dither});
  }
  const std::optional<Color> color = options.key ? key_color(source, *options.key) : std::nullopt;
  if (color && !has_alpha(format)) {
    avoid_color(result, *color);
    Surface keyed(source.size(), Format::alpha8);
    mark_keyed(keyed, source, *options.key);
    blit(result, {0, 0}, keyed, {.tint = unpack(premultiply(*color) | alpha_bits)});
  }
  return result;
}

/// The same indices, with the keyed entries made transparent.
Surface with_transparent_key(const View& source, const std::optional<Key>& key) {
  Surface result(source);
  if (key) {
    std::vector<Color> colors(source.palette().begin(), source.palette().end());
    if (key->is_index()) {
      colors.resize(std::max<std::size_t>(colors.size(), key->index() + 1));
      colors[key->index()].a = 0;
    } else {
      for (Color& color : colors) {
        color.a = ((pack(color) ^ pack(key->color())) & color_bits) == 0 ? 0 : color.a;
      }
    }
    result.set_palette(Palette(colors));
  }
  return result;
}

Surface to_indices(const View& source, const ConvertOptions& options) {
  if (source.format() == Format::index8 && options.palette.empty() &&
      std::cmp_less_equal(source.palette().size(), options.max_colors)) {
    return with_transparent_key(source, options.key);
  }
  if (options.key) {
    ConvertOptions unkeyed = options;
    unkeyed.key.reset();
    return to_indices(to_direct_color(source, Format::bgra32, {.key = options.key}), unkeyed);
  }
  const bool given = !options.palette.empty();
  Surface result(source.size(), Format::index8,
                 given ? options.palette : build_palette(source, options.max_colors));
  if (options.dither || options.diffuse) {
    diffuse(result, source);
  } else {
    blit(result, {0, 0}, source, {.blend = Blend::copy});
  }
  return result;
}

}  // namespace

Surface convert(const View& source, Format format, const ConvertOptions& options) {
  return format == Format::index8 ? to_indices(source, options)
                                  : to_direct_color(source, format, options);
}

}  // namespace softblit
