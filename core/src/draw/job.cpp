#include "draw/job.hpp"

#include <string>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

/// Whether the blend starts from the source as the destination's format would store it.
constexpr bool stores_source(Blend blend) {
  return blend == Blend::copy || is_bitwise(blend);
}

constexpr Format as_premultiplied(Format format) {
  return format == Format::bgra32   ? Format::bgra32_premul
         : format == Format::rgba32 ? Format::rgba32_premul
                                    : format;
}

[[noreturn]] void refuse(Blend blend) {
  throw Error("blend " + std::to_string(static_cast<int>(blend)) + " is not a Blend");
}

}  // namespace

Job::Job(const View& dst_view, const Source& from, const BlitOptions& options)
    : source(from.format),
      dst(dst_view.format()),
      blend(options.blend),
      dither(options.dither && is_565(dst)),
      opaque(from.opaque || !has_alpha(source)),
      source_palette(from.palette),
      dst_palette(dst_view.palette().tables()) {
  if (options.opacity != 255 || options.tint != Color{255, 255, 255}) {
    Color tint = options.tint;
    tint.a = mul(tint.a, options.opacity);
    color = premultiply(tint);
    tinted = true;
  }
  if (source == Format::index8) {
    lookup = source_palette->premultiplied().data();
    opaque = opaque || source_palette->opaque();
    same_palette = !tinted && dst == Format::index8 && source_palette->same_colors(*dst_palette);
  }
  opaque = opaque && color >= alpha_bits;

  if (from.key) {
    add_key(*from.key);
  }
  if (options.key && options.key != from.key) {
    add_key(*options.key);
  }
  // A palette's one transparent entry is as good as a key.
  if (same_palette && blend == Blend::over && key_count == 0 && !opaque) {
    if (const auto index = source_palette->only_clear_index()) {
      add_key(Key::index(*index));
      opaque = true;
    }
  }

  settle_blend();
  if (!stores_source(blend)) {
    return;
  }
  if (source == Format::index8 ? same_palette : source == dst && !tinted) {
    source = dst = bits_of(dst);
    dither = false;
  } else if (is_straight(dst) && (opaque || (is_straight(source) && !tinted))) {
    keep_alpha_straight();
  }
}

Job::Job(const View& dst_view, Color solid_color, Blend how)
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

void Job::add_key(const Key& key) {
  constexpr std::uint32_t whole_index = 0xFF;
  if (const auto key_color = key.as_color(); !key_color) {
    if (source == Format::index8) {
      keys[key_count++] = {{*key.as_index(), whole_index}};
    }
  } else if (source != Format::index8) {
    const std::uint32_t mask = color_bits >> 8 * std::max(3 - bytes_per_pixel(source), 0);
    keys[key_count++] = {{encode(*key_color, source) & mask, mask}};
  } else if (const auto found = source_palette->find_ignoring_alpha(*key_color); found.count == 1) {
    keys[key_count++] = {{found.first, whole_index}};
  } else if (found.count > 1) {
    keys[key_count++] = {{pack(*key_color) & color_bits, color_bits}, true};
  }
}

void Job::settle_blend() {
  if (static_cast<std::size_t>(blend) >= all_blends.size()) {
    refuse(blend);
  }
  if (blend == Blend::over && opaque) {
    blend = Blend::copy;
  }
}

void Job::keep_alpha_straight() {
  source = as_premultiplied(source);
  dst = as_premultiplied(dst);
  straight = true;
  if (source == Format::index8) {
    lookup = source_palette->straight().data();
  }
}

}  // namespace softblit::detail
