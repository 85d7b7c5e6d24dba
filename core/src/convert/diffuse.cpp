#include "convert/diffuse.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "convert/straight_rows.hpp"
#include "palette/tables.hpp"

namespace softblit::detail {

void diffuse(const MutView& dst, const View& source) {
  const PaletteTables& palette = *dst.palette().tables();
  const PaletteTables::Matcher matcher(palette);
  const int width = source.width();

  // Sixteenths of blue, green and red that each pixel is owed, with a spare at both ends.
  using Owed = std::array<int, 3>;
  std::vector<Owed> here(width + 2);
  std::vector<Owed> below(width + 2);

  StraightRows rows(source);
  for (int y = 0; y < source.height(); ++y) {
    const std::span<const Bgra> pixels = rows[y];
    const std::span<std::byte> indices = dst.row(y);
    // Turning round on each row keeps the error from drifting one way.
    const int step = y % 2 == 0 ? 1 : -1;
    for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
      const Color color = unpack(pixels[x]);
      const Bgra plain = premultiply(color);
      if (palette.premultiplied()[matcher.nearest(plain)] == plain) {
        indices[x] = std::byte{palette.index_for(color)};
        continue;
      }
      const auto channel = [](Bgra pixel, int i) { return static_cast<int>(pixel >> 8 * i & 255); };
      Bgra wanted = plain & alpha_bits;
      for (int i = 0; i < 3; ++i) {
        const int value = channel(plain, i) + ((here[x + 1][i] + 8) >> 4);
        wanted |= std::clamp<int>(value, 0, color.a) << 8 * i;
      }
      const std::uint8_t index = matcher.nearest(wanted);
      indices[x] = std::byte{index};
      for (int i = 0; i < 3; ++i) {
        const int error = channel(wanted, i) - channel(palette.premultiplied()[index], i);
        here[x + 1 + step][i] += 7 * error;
        below[x + 1 - step][i] += 3 * error;
        below[x + 1][i] += 5 * error;
        below[x + 1 + step][i] += error;
      }
    }
    here.swap(below);
    std::ranges::fill(below, Owed{});
  }
}

}  // namespace softblit::detail
