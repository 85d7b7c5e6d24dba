#include "pictures.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>
#include <vector>

namespace softblit::test {
namespace {

std::uint32_t transparent_index(const Palette& palette) {
  return (std::ranges::find(palette, 0, &Color::a) - palette.begin()) % 256;
}

}  // namespace

std::uint8_t Random::channel() {
  const int kind = between(0, 7);
  return static_cast<std::uint8_t>(kind == 0 ? 0 : kind == 1 ? 255 : between(0, 255));
}

Palette Random::palette() {
  std::vector<Color> colors(one_in(2) ? 256 : between(1, 256));
  const bool translucent = one_in(3);
  for (std::size_t i = 0; i < colors.size(); ++i) {
    colors[i] = i > 0 && one_in(6) ? colors[between(0, static_cast<int>(i) - 1)] : color();
    colors[i].a = translucent ? colors[i].a : 255;
  }
  if (one_in(2)) {
    colors[between(0, static_cast<int>(colors.size()) - 1)].a = 0;
  }
  return Palette(colors);
}

void Random::paint(const MutView& view) {
  const bool opaque = one_in(4);
  const int longest = pick(std::array{3, 20, 150});
  const auto make = [&](int alpha) {
    Color c = color();
    c.a = opaque ? 255 : static_cast<std::uint8_t>(alpha);
    return c;
  };
  const std::array favourites = {make(255), make(0), make(channel())};

  // Each stretch is 0: noise, 1: opaque noise, or one of the favourites.
  int kind = 0;
  int left = 0;
  for (int y = 0; y < view.height(); ++y) {
    for (int x = 0; x < view.width(); ++x) {
      if (left-- == 0) {
        kind = between(0, 4);
        left = between(0, longest);
      }
      const Color c = kind >= 2 ? favourites[kind - 2] : make(kind == 1 ? 255 : channel());
      if (view.format() == Format::index8) {
        set_raw_pixel(view, {x, y}, kind == 3 ? transparent_index(view.palette()) : c.r);
      } else if (view.format() == Format::bgrx32) {
        set_raw_pixel(view, {x, y}, c.b | c.g << 8 | c.r << 16 | std::uint32_t{channel()} << 24);
      } else {
        view.set_pixel({x, y}, c);
      }
    }
  }
}

Surface Random::picture(Size size, Format format) {
  Surface surface(size, format, format == Format::index8 ? palette() : Palette());
  paint(surface);
  return surface;
}

std::uint32_t raw_pixel(const View& view, Point at) {
  const int size = bytes_per_pixel(view.format());
  std::uint32_t raw = 0;
  std::memcpy(&raw, &view.row(at.y)[at.x * size], size);
  return raw;
}

void set_raw_pixel(const MutView& view, Point at, std::uint32_t raw) {
  const int size = bytes_per_pixel(view.format());
  std::memcpy(&view.row(at.y)[at.x * size], &raw, size);
}

std::string difference(const View& actual, const View& expected) {
  std::ostringstream text;
  if (actual.size() != expected.size() || actual.format() != expected.format()) {
    text << actual.size() << ' ' << actual.format() << " should be " << expected.size() << ' '
         << expected.format();
    return text.str();
  }
  const std::uint32_t mask = actual.format() == Format::bgrx32 ? 0x00FFFFFF : 0xFFFFFFFF;
  for (int y = 0; y < actual.height(); ++y) {
    if (std::ranges::equal(actual.row(y), expected.row(y))) {
      continue;
    }
    for (int x = 0; x < actual.width(); ++x) {
      const std::uint32_t is = raw_pixel(actual, {x, y}) & mask;
      const std::uint32_t should_be = raw_pixel(expected, {x, y}) & mask;
      if (is != should_be) {
        text << "pixel " << Point{x, y} << std::hex << " is 0x" << is << " and should be 0x"
             << should_be;
        return text.str();
      }
    }
  }
  return "";
}

}  // namespace softblit::test
