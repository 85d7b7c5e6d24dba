#include "map.hpp"

#include <map>
#include <numeric>
#include <string_view>

namespace town {
namespace {

constexpr Size tile_count = {town_size.w / tile_side, town_size.h / tile_side};

/// The Terrain at each corner of the tiles.
constexpr std::string_view terrain_plan[tile_count.h + 1] = {
    "......................~~.............",  //
    "......................~~.............",  //
    "......................~~.............",  //
    "......................~~~............",  //
    ".......................~~............",  //
    ".......................~~............",  //
    ".......................~~............",  //
    ".......................~~~...........",  //
    "........................~~...........",  //
    "........................~~...........",  //
    ".........:..##########..~~....:......",  //
    ".........:.###########..~~....:......",  //
    ":::::::::::############:~~:::::::::::",  //
    ":::::::::::############:~~:::::::::::",  //
    "...........###########..~~...........",  //
    ".............########...~~...........",  //
    "................::......~~~..........",  //
    ".....:::::......::.....~~~~~~........",  //
    ".....:::::......::.....~~~~~~~.......",  //
    ".....:::::......::.....~~~~~~~.......",  //
    "............::::::......~~~~~~.......",  //
    "................::........~~~........",  //
    "................::.........~~........",  //
    "................::.........~~........",  //
    "................::.........~~........",  //
};

constexpr Rect bridge_deck = {364, 192, 56, 18};

Terrain terrain_at_corner(int column, int row) {
  return static_cast<Terrain>(terrain_plan[row][column]);
}

Terrain terrain_near(Point at) {
  return terrain_at_corner(std::clamp((at.x + tile_side / 2) / tile_side, 0, tile_count.w),
                           std::clamp((at.y + tile_side / 2) / tile_side, 0, tile_count.h));
}

/// `count` places from `first` on, each `step` from the last.
std::vector<Point> row_of(int count, Point first, Point step) {
  std::vector<Point> places(count);
  for (int i = 0; i < count; ++i) {
    places[i] = first + Point{i * step.x, i * step.y};
  }
  return places;
}

}  // namespace

Map::Map(int zoom)
    : zoom_(zoom), pool_of_light_(paint_glow({96, 72}, zoom)), halo_(paint_glow({28, 28}, zoom)) {
  // Water moves by showing its four phases in other colours.
  constexpr std::uint8_t wave[] = {water + 3, water + 2, water + 1, water + 2};
  std::array<std::uint8_t, ripple + 4> targets{};
  std::iota(targets.begin(), targets.end(), 0);
  for (int phase = 0; phase < 4; ++phase) {
    std::ranges::rotate_copy(wave, std::end(wave) - phase, &targets[ripple]);
    ripples_[phase] = IndexMap(targets);
  }
  lay_ground();
  build_town();
  plant_forest();
}

void Map::lay_ground() {
  std::map<std::pair<std::array<Terrain, 4>, int>, Sprite> tile_set;
  for (int y = 0; y < tile_count.h; ++y) {
    for (int x = 0; x < tile_count.w; ++x) {
      const std::array corners = {terrain_at_corner(x, y), terrain_at_corner(x + 1, y),
                                  terrain_at_corner(x, y + 1), terrain_at_corner(x + 1, y + 1)};
      const int variant = noise(x, y, 8);
      Sprite& sprite = tile_set[{corners, variant}];
      if (sprite.size().empty()) {
        sprite = Sprite(paint_tile(corners, variant).zoomed(zoom_));
      }
      tiles_.push_back({sprite, std::ranges::count(corners, Terrain::river) > 0});
    }
  }
}

void Map::build_town() {
  place(paint_house({.bays = 5, .storeys = 2, .has_sign = true}), {{242, 158}});
  place(paint_house({.roof = gold, .shutters = blue}), {{144, 154}, {480, 156}, {200, 318}});
  place(paint_house({.roof = blue, .shutters = red}), {{336, 156}, {64, 176}});
  place(paint_bridge(), {{392, 216}});
  place(paint_fountain(), {{262, 226}});
  place(paint_stall(red), {{204, 214}});
  place(paint_lamp(), {{180, 178}, {304, 178}, {358, 226}, {236, 262}, {430, 188}, {100, 190}});
  place(paint_bunting(72), {{106, 190}});
  place(paint_barrel(), {{190, 162}, {297, 158}, {176, 216}, {516, 158}});
  place(paint_bench(), {{316, 244}, {452, 254}});
  place(paint_fence(), row_of(6, {72, 262}, {16, 0}));
  place(paint_fence(), row_of(4, {456, 228}, {16, 0}));
  for (const int y : {276, 290, 304}) {
    place(paint_cabbage(), row_of(6, {82, y}, {12, 0}));
  }
  place(paint_cat(), {{216, 166}});
  place(paint_duck(), {{392, 160}, {396, 246}, {420, 300}, {438, 308}});

  place(paint_tree(pink, 1), {{350, 272}, {530, 262}});
  place(paint_tree(leaf, 2), {{182, 118}, {424, 150}, {302, 112}, {108, 116}, {320, 330}});
  place(paint_pine(), {{350, 102}, {140, 92}, {428, 100}, {40, 250}});
  place(paint_bush(pink), {{118, 164}, {424, 238}, {298, 266}, {446, 162}});
  place(paint_bush(gold), {{168, 164}, {150, 236}, {366, 168}, {160, 326}});
  place(paint_flowers(plaster), {{126, 182}, {326, 264}, {416, 176}, {210, 266}, {500, 250}});
  place(paint_flowers(red), {{160, 184}, {366, 246}, {128, 240}, {300, 290}, {456, 180}});

  emitters_.insert(emitters_.end(), {{Particles::spray, {262, 185}},
                                     {Particles::petals, {350, 240}},
                                     {Particles::petals, {530, 230}},
                                     {Particles::fireflies, {396, 240}},
                                     {Particles::fireflies, {392, 130}},
                                     {Particles::fireflies, {130, 226}},
                                     {Particles::fireflies, {450, 300}}});
}

void Map::plant_forest() {
  const Rect clearing = {28, 84, town_size.w - 56, town_size.h - 100};
  std::array<std::vector<Point>, 3> feet;
  for (int y = 8; y < town_size.h + 40; y += 22) {
    for (int x = y / 22 % 2 * 16; x < town_size.w + 16; x += 32) {
      const Point at = {x + noise(x, y, 13) - 6, y + noise(y, x, 9) - 4};
      const auto is_meadow = [&](int dx) {
        return terrain_near(at + Point{dx, 0}) == Terrain::meadow;
      };
      if (!clearing.contains(at) && is_meadow(-10) && is_meadow(10)) {
        feet[noise(x, y + 1, 3)].push_back(at);
      }
    }
  }
  place(paint_tree(leaf, 3), feet[0]);
  place(paint_tree(leaf, 4), feet[1]);
  place(paint_pine(), feet[2]);
}

void Map::place(const Model& model, const std::vector<Point>& feet) {
  std::vector<Sprite> frames;
  frames.reserve(model.frames.size());
  for (const Canvas& frame : model.frames) {
    frames.emplace_back(frame.zoomed(zoom_));
  }
  for (const Point foot : feet) {
    things_.push_back({frames, foot - model.foot, model.flat ? flat_z : foot.y, model.ripples});
    obstacles_.push_back(moved(model.solid, foot));
    for (const Point window : model.windows) {
      glows_.push_back({halo_, foot + window, 56});
    }
    if (model.lamp) {
      glows_.push_back({pool_of_light_, foot + Point{0, -4}, 96});
      glows_.push_back({halo_, foot + *model.lamp, 120});
    }
    if (model.chimney) {
      emitters_.push_back({Particles::smoke, foot + *model.chimney});
    }
  }
}

bool Map::is_walkable(Point at) const {
  const Rect body = {at.x - 4, at.y - 2, 8, 3};
  const auto is_in_the_way = [&](Rect obstacle) { return !intersect(obstacle, body).empty(); };
  return Rect{8, 28, town_size.w - 16, town_size.h - 32}.contains(at) &&
         (terrain_near(at) != Terrain::river || bridge_deck.contains(at)) &&
         std::ranges::none_of(obstacles_, is_in_the_way);
}

void Map::draw(DrawList& list, const Camera& camera, const Light& light, int tick) const {
  const BlitOptions still = {.palette = light.palette()};
  const BlitOptions rippling = {.palette = light.palette(), .remap = ripples_[tick / 12 % 4]};

  list.set_z(ground_z);
  const Rect view = camera.view();
  for (int y = view.y / tile_side; y * tile_side < view.bottom(); ++y) {
    for (int x = view.x / tile_side; x * tile_side < view.right(); ++x) {
      const Tile& tile = tiles_[y * tile_count.w + x];
      list.blit(camera.on_screen({x * tile_side, y * tile_side}), tile.sprite,
                tile.ripples ? rippling : still);
    }
  }

  for (const Thing& thing : things_) {
    list.set_z(thing.z);
    list.blit(camera.on_screen(thing.corner),
              thing.frames[(tick + thing.corner.y) / 36 % thing.frames.size()],
              thing.ripples ? rippling : still);
  }

  for (const Emitter emitter : emitters_) {
    draw_particles(list, camera, light, emitter, tick);
  }

  if (light.lamps() == 0) {
    return;
  }
  list.set_z(glow_z);
  for (const Glow& glow : glows_) {
    const auto [w, h] = glow.sprite.size();
    list.blit(camera.on_screen(glow.middle) - Point{w / 2, h / 2}, glow.sprite,
              light.glow(glow.strength));
  }
}

}  // namespace town
