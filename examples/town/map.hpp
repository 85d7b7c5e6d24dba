// The town itself: its ground, and what stands on it.
#pragma once

#include <vector>

#include "art/art.hpp"
#include "particles.hpp"

namespace town {

class Map {
 public:
  explicit Map(int zoom);

  bool is_walkable(Point at) const;

  /// `tick` counts sixtieths of a second.
  void draw(DrawList& list, const Camera& camera, const Light& light, int tick) const;

 private:
  struct Tile {
    Sprite sprite;
    bool ripples;
  };

  struct Thing {
    std::vector<Sprite> frames;
    Point corner;
    int z;
    bool ripples;
  };

  struct Glow {
    Sprite sprite;
    Point middle;
    int strength;
  };

  void lay_ground();
  void build_town();
  void plant_forest();
  void place(const Model& model, const std::vector<Point>& feet);

  int zoom_;
  Sprite pool_of_light_;
  Sprite halo_;
  /// One for each phase.
  std::array<IndexMap, 4> ripples_;

  std::vector<Tile> tiles_;
  std::vector<Thing> things_;
  std::vector<Glow> glows_;
  std::vector<Emitter> emitters_;
  std::vector<Rect> obstacles_;
};

}  // namespace town
