#include "people.hpp"

#include <cstdlib>

namespace town {
namespace {

Sprite paint_shadow(int zoom) {
  Canvas canvas({12, 5});
  canvas.ground_shadow(canvas.bounds(), 2);
  return Sprite(canvas.zoomed(zoom));
}

/// A bubble whose tail ends at `tip`.
void draw_bubble(DrawList& list, Point tip, std::string_view words, const Font& font) {
  const int line = font.line_height();
  const TextOptions how = {.font = font,
                           .color = daylight_palette()[ink],
                           .align = Align::center,
                           .wrap_width = 14 * line};
  const auto [w, h] = measure_text(words, how);
  const int tail = line * 2 / 5;
  const Rect bubble = {tip.x - w / 2 - line / 2, tip.y - tail - h - line * 3 / 5, w + line,
                       h + line * 3 / 5};
  const Color paper = daylight_palette()[plaster + 3];
  list.fill_rounded_rect(bubble, tail, paper);
  list.stroke_rounded_rect(bubble, tail, how.color);
  for (int row = 0; row <= tail; ++row) {
    list.fill({tip.x - row - 1, tip.y - row - 1, 2 * row + 3, 1}, how.color);
    list.fill({tip.x - row, tip.y - row - 1, 2 * row + 1, row > 0 ? 1 : 0}, paper);
  }
  list.draw_text({tip.x, bubble.y + line * 3 / 10}, words, how);
}

}  // namespace

Person::Person(Character character, int zoom)
    : character_(std::move(character)),
      player_(paint_figure(character_.headwear, zoom)),
      outfit_(outfit(character_.clothes, character_.hair)),
      shadow_(paint_shadow(zoom)),
      position_(character_.route.front()) {}

void Person::face(Point direction) {
  const bool sideways = std::abs(direction.x) >= std::abs(direction.y);
  player_.play(sideways ? "side" : direction.y < 0 ? "up" : "down");
  orient_ = sideways && direction.x < 0 ? Orient::flip_x : Orient::none;
}

void Person::walk(Point step, const Map& map) {
  ++ticks_;
  if (step == Point{}) {
    player_.restart();
    return;
  }
  face(step);
  player_.advance(std::chrono::duration<double>(1.0 / 60));
  // One axis at a time, so as to slide along walls.
  for (const Point part : {Point{step.x, 0}, Point{0, step.y}}) {
    position_ = map.is_walkable(position_ + part) ? position_ + part : position_;
  }
}

void Person::wander(const Person& player, const Map& map) {
  const Point way = character_.route[goal_] - position_;
  if (is_near(player)) {
    face(player.position_ - position_);
  } else if (way == Point{} && character_.route.size() > 1) {
    goal_ = (goal_ + 1) % character_.route.size();
    rests_until_ = ticks_ + noise(position_.x, ticks_, 90);
  } else if (way != Point{} && ticks_ >= rests_until_) {
    // They stroll, at half the player's speed.
    const Point before = position_;
    walk({std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)}, map);
    position_ = ticks_ % 2 == 0 ? before : position_;
    return;
  }
  walk({}, map);
}

bool Person::is_near(const Person& other) const {
  const Point way = other.position_ - position_;
  return way.x * way.x + way.y * way.y < 26 * 26;
}

void Person::say(std::string words) {
  speaks_until_ = ticks_ + 80 + 2 * static_cast<int>(words.size());
  words_ = std::move(words);
}

void Person::draw(DrawList& list, const Camera& camera, const Light& light,
                  const Font& font) const {
  list.set_z(flat_z);
  list.blit(camera.on_screen(position_ + Point{-6, -2}), shadow_, {.palette = light.palette()});

  list.set_z(position_.y);
  list.blit_frame(camera.on_screen(position_ - figure_foot), player_.frame(),
                  {.orient = orient_, .palette = light.palette(), .remap = outfit_});

  const Point above = camera.on_screen(position_ - Point{0, figure_foot.y - 2});
  if (ticks_ < speaks_until_) {
    list.set_z(speech_z);
    draw_bubble(list, above, words_, font);
    return;
  }
  list.set_z(name_z);
  TextOptions tag = {.font = font,
                     .color = daylight_palette()[ink],
                     .align = Align::center,
                     .vertical_align = VerticalAlign::bottom};
  const int edge = font.line_height() / 10;
  for (const Point nudge : {Point{-edge, 0}, {edge, 0}, {0, -edge}, {0, edge}}) {
    list.draw_text(above + nudge, character_.name, tag);
  }
  tag.color = daylight_palette()[character_.greeting.empty() ? gold + 3 : white];
  list.draw_text(above, character_.name, tag);
}

Person make_player(int zoom) {
  return {{.name = "Robin", .clothes = grass, .hair = red, .route = {{318, 204}}}, zoom};
}

std::vector<Person> make_townsfolk(int zoom) {
  using enum Headwear;
  const Character cast[] = {
      {"Marta",
       long_hair,
       red,
       wood,
       {{262, 168}},
       "Welcome to Willowmere!",
       "Just in time, traveller! They light the lamps at dusk, and the fireflies come down to the "
       "river. Will you stay for it?"},
      {"Odo",
       wizard_hat,
       violet,
       stone,
       {{440, 200}, {344, 200}, {344, 180}, {344, 200}},
       "Hm? Ah. Quite so.",
       "I once turned the mayor into a duck. Or a duck into the mayor. It comes back to me "
       "with time. Shall we wait?"},
      {"Barnaby",
       straw_hat,
       blue,
       wood,
       {{232, 208}},
       "Apples! Pears!",
       "These were on the tree this morning. Stand here long enough and they will be cider."},
      {"Pip",
       short_hair,
       gold,
       gold,
       {{296, 214}, {296, 236}, {230, 236}, {296, 236}},
       "Race you to the bridge!",
       "I dropped a coin in the fountain. Help me watch it?"},
      {"Wren",
       long_hair,
       blue,
       gold,
       {{150, 202}, {60, 202}, {160, 202}},
       "Have you seen my cat?",
       "He always comes home if I wait. Would you wait with me?"},
      {"Tansy",
       straw_hat,
       pink,
       red,
       {{76, 283}, {150, 283}},
       "Mind the cabbages.",
       "If you keep very still, you can hear them grow. Care to try?"},
      {"Fen",
       short_hair,
       leaf,
       blue,
       {{470, 272}, {490, 300}},
       "Shh. Fish.",
       "Nine years I have fished this pond. I have a good feeling about tonight."}};
  std::vector<Person> folk;
  for (const Character& character : cast) {
    folk.emplace_back(character, zoom);
  }
  return folk;
}

}  // namespace town
