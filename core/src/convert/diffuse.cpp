#include "convert/diffuse.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "convert/straight_rows.hpp"
#include "palette/tables.hpp"

namespace softblit::detail {
namespace {

/// `nearest` gives the premultiplied pixel that `dst` would hold for another.
template <class Nearest>
void diffuse_with(const MutView& dst, const View& source, Nearest nearest) {
  const int width = source.width();

  // Sixteenths of blue, green and red that each pixel is owed, with a spare at both ends.
  using Owed = std::array<int, 3>;
  std::vector<Owed> here(width + 2);
  std::vector<Owed> below(width + 2);

  StraightRows rows(source);
  for (int y = 0; y < source.height(); ++y) {
    const std::span<Bgra> pixels = rows[y];
    // Turning round on each row keeps the error from drifting one way.
    const int step = y % 2 == 0 ? 1 : -1;
    for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
      const Color color = unpack(pixels[x]);
      const Bgra plain = premultiply(color);
      if (nearest(plain) == plain) {
        continue;
      }
      const auto channel = [](Bgra pixel, int i) { return static_cast<int>(pixel >> 8 * i & 255); };
      Bgra wanted = plain & alpha_bits;
      for (int i = 0; i < 3; ++i) {
        const int value = channel(plain, i) + ((here[x + 1][i] + 8) >> 4);
        wanted |= std::clamp<int>(value, 0, color.a) << 8 * i;
      }
      const Bgra held = nearest(wanted);
      pixels[x] = held >= alpha_bits ? held : pack(unpremultiply(held));
      for (int i = 0; i < 3; ++i) {
        const int error = channel(wanted, i) - channel(held, i);
        here[x + 1 + step][i] += 7 * error;
        below[x + 1 - step][i] += 3 * error;
        below[x + 1][i] += 5 * error;
        below[x + 1 + step][i] += error;
      }
    }
    const auto bytes = static_cast<std::ptrdiff_t>(pixels.size_bytes());
    blit(dst, {0, y}, View(pixels.data(), {width, 1}, bytes, Format::bgra32),
         {.blend = Blend::copy});
    here.swap(below);
    std::ranges::fill(below, Owed{});
  }
}

}  // namespace

void diffuse(const MutView& dst, const View& source) {
  if (dst.format() == Format::index8) {
    const PaletteTables& palette = *dst.palette().tables();
    const PaletteTables::Matcher matcher(palette);
    diffuse_with(dst, source,
                 [&](Bgra pixel) { return palette.premultiplied()[matcher.nearest(pixel)]; });
  } else {
    diffuse_with(dst, source, [](Bgra pixel) {
      return pack(decode(encode_565(unpack(pixel | alpha_bits)), Format::rgb565));
    });
  }
}

}  // namespace softblit::detail
