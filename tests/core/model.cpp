#include "model.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "support/pictures.hpp"

namespace softblit::model {
namespace {

using enum Format;

int rounded(int numerator, int denominator) {
  return (2 * numerator + denominator) / (2 * denominator);
}

Channels channels(Color c) {
  return {c.r, c.g, c.b, c.a};
}

Channels premultiplied(Color c) {
  return {mul(c.r, c.a), mul(c.g, c.a), mul(c.b, c.a), c.a};
}

bool is_straight(Format format) {
  return format == bgra32 || format == rgba32 || format == index8;
}

bool red_first(Format format) {
  return format == rgba32 || format == rgba32_premul || format == rgb24;
}

int widen(int level, int bits) {
  return level << (8 - bits) | level >> (2 * bits - 8);
}

std::uint32_t in_byte_order(std::uint32_t word, Format format) {
  return format == rgb565 ? word : (word >> 8 | word << 8) & 0xFFFF;
}

/// The channels as they lie in the pixel, whether straight or premultiplied.
Channels split(std::uint32_t raw, const View& view) {
  const Format format = view.format();
  const auto byte = [&](int n) { return static_cast<int>(raw >> 8 * n & 255); };
  if (format == index8) {
    return channels(raw < view.palette().size() ? view.palette().colors()[raw] : Color{0, 0, 0});
  }
  if (format == alpha8) {
    return {byte(0), byte(0), byte(0), byte(0)};
  }
  if (bytes_per_pixel(format) == 2) {
    const auto word = static_cast<int>(in_byte_order(raw, format));
    return {widen(word >> 11, 5), widen(word >> 5 & 63, 6), widen(word & 31, 5), 255};
  }
  return {byte(red_first(format) ? 0 : 2), byte(1), byte(red_first(format) ? 2 : 0),
          has_alpha(format) ? byte(3) : 255};
}

std::uint32_t join(Channels c, Format format) {
  if (format == alpha8) {
    return c[3];
  }
  if (bytes_per_pixel(format) == 2) {
    return in_byte_order(mul(c[0], 31) << 11 | mul(c[1], 63) << 5 | mul(c[2], 31), format);
  }
  if (!red_first(format)) {
    std::swap(c[0], c[2]);
  }
  return c[0] | c[1] << 8 | c[2] << 16 | static_cast<std::uint32_t>(c[3]) << 24;
}

Color as_color(Channels c) {
  const auto byte = [&](int i) { return static_cast<std::uint8_t>(c[i]); };
  return {byte(0), byte(1), byte(2), byte(3)};
}

Channels load(std::uint32_t raw, const View& view) {
  const Channels c = split(raw, view);
  return is_straight(view.format()) ? premultiplied(as_color(c)) : c;
}

bool is_keyed(std::uint32_t raw, const View& source, Key key) {
  const Format format = source.format();
  if (key.is_index()) {
    return format == index8 && raw == key.index();
  }
  const Color color = key.color();
  if (format == index8) {
    const Channels entry = split(raw, source);
    return raw < source.palette().size() && entry[0] == color.r && entry[1] == color.g &&
           entry[2] == color.b;
  }
  const Channels stored = is_straight(format) ? channels(color) : premultiplied(color);
  return ((join(stored, format) ^ raw) & 0x00FFFFFF) == 0;
}

int blend_channel(Blend blend, int s, int d, int sa, int da, bool is_alpha) {
  const auto separable = [&](int both) {
    return rounded(s * (255 - da) + d * (255 - sa) + both, 255);
  };
  switch (blend) {
    case Blend::over:
      return s + mul(d, 255 - sa);
    case Blend::under:
      return d + mul(s, 255 - da);
    case Blend::atop:
      return mul(s, da) + mul(d, 255 - sa);
    case Blend::erase:
      return mul(d, 255 - sa);
    case Blend::mask:
      return mul(d, sa);
    case Blend::add:
      return s + d;
    case Blend::subtract:
      return is_alpha ? d : std::max(d - s, 0);
    case Blend::multiply:
      return separable(s * d);
    case Blend::screen:
      return s + mul(d, 255 - s);
    case Blend::darken:
      return separable(std::min(s * da, d * sa));
    case Blend::lighten:
      return separable(std::max(s * da, d * sa));
    case Blend::difference:
      return is_alpha ? s + mul(d, 255 - sa) : separable(std::abs(s * da - d * sa));
    default:
      return s;
  }
}

Channels dithered(Channels c, Point at) {
  constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
  for (int i = 0; i < 3; ++i) {
    const int bits = i == 1 ? 6 : 5;
    const int top = (1 << bits) - 1;
    if (widen(mul(c[i], top), bits) != c[i]) {
      c[i] = widen((c[i] * top + bayer[at.y & 3][at.x & 3] * 16 + 8) / 255, bits);
    }
  }
  return c;
}

std::uint32_t nearest(const Palette& palette, Channels c) {
  int best = INT_MAX;
  std::uint32_t best_index = 0;
  std::uint32_t index = 0;
  for (const Color color : palette) {
    const Channels entry = premultiplied(color);
    int distance = 0;
    for (int i = 0; i < 4; ++i) {
      distance += (entry[i] - c[i]) * (entry[i] - c[i]);
    }
    if (distance < best) {
      best = distance;
      best_index = index;
    }
    ++index;
  }
  return best_index;
}

std::uint32_t store(Channels c, const View& dst, Point at, bool dither) {
  if (dst.format() == index8) {
    return nearest(dst.palette(), c);
  }
  if (is_straight(dst.format())) {
    for (int i = 0; i < 3; ++i) {
      c[i] = c[3] == 0 ? 0 : std::min(rounded(c[i] * 255, c[3]), 255);
    }
  } else if (dither && bytes_per_pixel(dst.format()) == 2) {
    c = dithered(c, {dst.origin().x + at.x, dst.origin().y + at.y});
  }
  return join(c, dst.format());
}

/// What a plain copy stores when both sides have straight alpha.
std::uint32_t store_losslessly(Color color, const View& dst) {
  if (dst.format() != index8) {
    return join(channels(color), dst.format());
  }
  const auto exact = std::ranges::find(dst.palette(), color);
  return exact != dst.palette().end() ? exact - dst.palette().begin()
                                      : nearest(dst.palette(), premultiplied(color));
}

}  // namespace

int mul(int a, int b) {
  return rounded(a * b, 255);
}

std::optional<Texel> read(const View& source, Point at, const BlitOptions& options) {
  const int right = source.width() - 1;
  const int bottom = source.height() - 1;
  const auto [x, y] = at;
  const Point by_orient[] = {{x, y},          {right - x, y},          {x, bottom - y},
                             {y, bottom - x}, {right - x, bottom - y}, {right - y, x},
                             {y, x},          {right - y, bottom - x}};
  const std::uint32_t raw = test::raw_pixel(source, by_orient[static_cast<int>(options.orient)]);
  if (options.key && is_keyed(raw, source, *options.key)) {
    return std::nullopt;
  }
  if (source.format() == index8) {
    const Palette& palette = options.palette.empty() ? source.palette() : options.palette;
    const std::uint8_t index = options.remap[static_cast<std::uint8_t>(raw)];
    const Color color = index < palette.size() ? palette.colors()[index] : Color{0, 0, 0};
    return Texel{premultiplied(color), color, &palette, index};
  }
  const Color straight = as_color(split(raw, source));
  return Texel{load(raw, source),
               is_straight(source.format()) ? std::optional(straight) : std::nullopt};
}

void put(const MutView& dst, Point at, const Texel& texel, const BlitOptions& options) {
  const Blend blend = options.blend;
  const int k = mul(options.tint.a, options.opacity);
  const Channels factor = {mul(options.tint.r, k), mul(options.tint.g, k), mul(options.tint.b, k),
                           k};
  const bool plain = factor == Channels{255, 255, 255, 255} && options.flash.a == 0;

  const std::uint32_t old = test::raw_pixel(dst, at);
  const Channels d = load(old, dst);
  Channels s{};
  Channels result{};
  const Channels flash = premultiplied(options.flash);
  const Channels& c = texel.premultiplied;
  for (int i = 0; i < 4; ++i) {
    s[i] = mul(std::min(mul(c[i], 255 - flash[3]) + mul(c[3], flash[i]), 255), factor[i]);
  }
  for (int i = 0; i < 4; ++i) {
    result[i] = std::min(blend_channel(blend, s[i], d[i], s[3], d[3], i == 3), 255);
  }

  const bool bitwise = blend == Blend::bit_and || blend == Blend::bit_or || blend == Blend::bit_xor;
  const bool covers = s[3] == 255 && (blend == Blend::over || blend == Blend::copy);
  const bool copies = covers || bitwise || blend == Blend::copy;
  std::uint32_t raw = old;
  if (copies && plain && texel.palette != nullptr && *texel.palette == dst.palette()) {
    raw = texel.index;
  } else if (copies && plain && texel.straight && is_straight(dst.format())) {
    raw = store_losslessly(*texel.straight, dst);
  } else if (covers || bitwise || result != d) {
    raw = store(result, dst, at, options.dither);
  }
  test::set_raw_pixel(dst, at,
                      blend == Blend::bit_and   ? old & raw
                      : blend == Blend::bit_or  ? old | raw
                      : blend == Blend::bit_xor ? old ^ raw
                                                : raw);
}

void blit(const MutView& dst, Point at, const View& source, const BlitOptions& options) {
  const Surface before(source);
  const Size size = oriented(source.size(), options.orient);
  const Rect area = intersect({at.x, at.y, size.w, size.h}, dst.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (const auto texel = read(before, {x - at.x, y - at.y}, options)) {
        put(dst, {x, y}, *texel, options);
      }
    }
  }
}

void fill(const MutView& dst, Rect area, Color color, Blend blend) {
  area = intersect(area, dst.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      put(dst, {x, y}, {premultiplied(color), color}, {.blend = blend});
    }
  }
}

}  // namespace softblit::model
