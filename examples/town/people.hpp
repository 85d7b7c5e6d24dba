// The player and the townsfolk.
#pragma once

#include <string>
#include <vector>

#include "map.hpp"

namespace town {

struct Character {
  std::string name = {};
  Headwear headwear = Headwear::short_hair;
  Ink clothes = blue;
  Ink hair = wood;
  /// Where they start, and the places that they then go round.
  std::vector<Point> route = {};
  /// What they answer in the chat, and what they say when spoken to.
  std::string greeting = {};
  std::string story = {};
};

class Person {
 public:
  Person(Character character, int zoom);

  const Character& character() const { return character_; }
  Point position() const { return position_; }
  const SpriteSheet& sheet() const { return player_.sheet(); }
  const IndexMap& colors() const { return outfit_; }

  /// One tick of walking, by at most a pixel each way, or of standing still.
  void walk(Point step, const Map& map);

  /// One tick of going round the route. They stop for a player who is near.
  void wander(const Person& player, const Map& map);

  bool is_near(const Person& other) const;

  /// Shows a speech bubble for a while.
  void say(std::string words);

  void draw(DrawList& list, const Camera& camera, const Light& light, const Font& font) const;

 private:
  void face(Point direction);

  Character character_;
  Player player_;
  IndexMap outfit_;
  Sprite shadow_;
  Point position_;
  Orient orient_ = Orient::none;
  int ticks_ = 0;
  std::size_t goal_ = 0;
  int rests_until_ = 0;
  std::string words_;
  int speaks_until_ = 0;
};

Person make_player(int zoom);
std::vector<Person> make_townsfolk(int zoom);

}  // namespace town
