// Tiles. Each is worked out from its four corners, so any terrain can border on any other.
#include <cstdlib>

#include "art.hpp"

namespace town {
namespace {

/// Whether the corners of that kind outweigh the others at a pixel, which may be just outside the
/// tile. The noise repeats with the tiles, so ragged edges meet.
bool lies_in(Terrain kind, const std::array<Terrain, 4>& corners, int x, int y) {
  const auto has = [&](int corner) { return corners[corner] == kind ? 1 : 0; };
  const int across = 2 * x + 1;
  const int down = 2 * y + 1;
  const int top = has(0) * (32 - across) + has(1) * across;
  const int bottom = has(2) * (32 - across) + has(3) * across;
  return top * (32 - down) + bottom * down > 450 + noise((x & 15) / 2, (y & 15) / 2, 80);
}

int cobble_at(int x, int y, int variant) {
  const int row = y / 4;
  const int along = (x + row * 3 + row / 2 * 2) & 15;
  const int column = along < 5 ? 0 : along < 11 ? 1 : 2;
  const int left = along - std::array{0, 5, 11}[column];
  // The joints are left open here and there, which keeps the square calm.
  const int look = noise(column + 3 * variant, row, 8);
  if (y % 4 == 3) {
    return left > 0 && look < 5 ? stone + 1 : stone + 2;
  }
  if (left == 0) {
    return y % 4 > 0 && look < 6 ? stone + 1 : stone + 2;
  }
  return look < 2 && (y % 4 == 0 || left < 3) ? stone + 3 : stone + 2;
}

int river_at(int x, int y, int variant) {
  const int along = (x + noise(variant, y, 16)) & 15;
  return y % 4 == 1 && along < 4 ? ripple + (along / 2 + y / 4 + variant) % 4 : water + 1;
}

int road_at(int x, int y, int variant) {
  const int grit = noise(x / 2 + 8 * variant, y, 48);
  return grit == 0 ? earth + 1 : grit == 1 ? earth + 3 : earth + 2;
}

Canvas paint_meadow(int variant) {
  Canvas meadow({tile_side, tile_side});
  meadow.box(meadow.bounds(), grass + 2);
  for (int i = 0; i < variant % 3; ++i) {
    meadow.stamp({noise(variant, i, 11), 8 * i + noise(i, variant, 5)}, "dl",
                 {grass + 1, grass + 3}, {"l.l..", "d.d.l", ".d.d."});
  }
  if (variant == 3) {
    meadow.stamp({5, 6}, "wgd", {plaster + 3, gold + 2, grass + 1}, {".w.", "wgw", ".w.", ".d."});
  }
  return meadow;
}

}  // namespace

Canvas paint_tile(std::array<Terrain, 4> corners, int variant) {
  using enum Terrain;
  const auto in = [&](Terrain kind, int x, int y) { return lies_in(kind, corners, x, y); };
  Canvas tile = paint_meadow(variant);
  tile.paint(tile.bounds(), [&](int x, int y) -> int {
    if (in(river, x, y)) {
      // The far bank shows its face, and shades the water below it.
      const bool at_side = !in(river, x - 1, y) || !in(river, x + 1, y) || !in(river, x, y + 1);
      return !in(river, x, y - 2)       ? earth
             : at_side                  ? water + 2
             : !in(river, x - 3, y - 4) ? water
                                        : river_at(x, y, variant);
    }
    if (in(river, x - 1, y) || in(river, x + 1, y) || in(river, x, y - 1)) {
      return grass;
    }
    if (in(river, x - 3, y) || in(river, x + 3, y)) {
      return grass + 1;
    }
    if (in(meadow, x, y)) {
      return in(meadow, x, y + 1) ? clear : grass + 1;
    }
    if (in(cobbles, x, y)) {
      return in(meadow, x, y - 1) ? stone + 1 : cobble_at(x, y, variant);
    }
    return in(meadow, x, y - 1) || in(meadow, x - 1, y) ? earth + 1 : road_at(x, y, variant);
  });
  return tile;
}

Sprite paint_glow(Size size, int zoom) {
  Surface glow({size.w * zoom, size.h * zoom}, Format::alpha8);
  constexpr std::uint8_t bands[] = {36, 84, 140, 200, 255};
  for (int band = 0; band < 5; ++band) {
    const Point margin = {size.w * band / 12, size.h * band / 12};
    Canvas shape(size);
    shape.oval({margin.x, margin.y, size.w - 2 * margin.x, size.h - 2 * margin.y}, white);
    blit(glow, {0, 0}, shape.zoomed(zoom),
         {.blend = Blend::copy, .opacity = bands[band], .key = Key::index(clear)});
  }
  return Sprite(glow);
}

}  // namespace town
