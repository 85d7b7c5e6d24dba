// Every picture in the town. Sizes and positions are in the art's own pixels.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "canvas.hpp"

namespace town {

inline constexpr int tile_side = 16;

enum class Terrain : char { meadow = '.', road = ':', cobbles = '#', river = '~' };

/// The ground between four corners: top left, top right, bottom left and bottom right.
Canvas paint_tile(std::array<Terrain, 4> corners, int variant);

/// Something that stands on the ground.
struct Model {
  std::vector<Canvas> frames = {};
  /// The pixel by which it is placed, at its front edge. All below count from there.
  Point foot = {};
  /// Where nobody can walk.
  Rect solid = {};
  std::vector<Point> windows = {};
  std::optional<Point> lamp = {};
  std::optional<Point> chimney = {};
  /// Whether people always pass in front of it.
  bool flat = false;
  bool ripples = false;
};

struct HouseStyle {
  int bays = 3;
  int storeys = 1;
  /// Gold is thatch.
  Ink roof = red;
  Ink shutters = leaf;
  bool has_sign = false;
};

Model paint_house(const HouseStyle& style);
Model paint_stall(Ink awning);
Model paint_bridge();
Model paint_fountain();

Model paint_tree(Ink foliage, int seed);
Model paint_pine();
Model paint_bush(Ink blossom);
Model paint_flowers(Ink petals);
Model paint_cabbage();

Model paint_lamp();
Model paint_bunting(int length);
Model paint_fence();
Model paint_barrel();
Model paint_bench();
Model paint_cat();
Model paint_duck();

/// White, fading in bands towards its edge.
Sprite paint_glow(Size size, int zoom);

enum class Headwear { short_hair, long_hair, straw_hat, wizard_hat };

inline constexpr Size figure_size = {18, 28};
inline constexpr Point figure_foot = {9, 26};

/// The tags are "down", "up" and "side", which faces right. Each starts with its standing frame.
SpriteSheet paint_figure(Headwear headwear, int zoom);

/// Every figure is painted in the same colours, and dressed as it is drawn.
IndexMap outfit(Ink clothes, Ink hair);

}  // namespace town
