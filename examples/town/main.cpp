// The screen of a graphical MUD client. Each frame records the whole town afresh, and a BackBuffer
// repaints only what differs from the frame before.
#include <algorithm>

#include "../support/app.hpp"
#include "interface.hpp"
#include "timings.hpp"

using namespace std::chrono_literals;

namespace town {
namespace {

/// A day lasts about a minute and a half, unless the player waits for time to pass.
class Clock {
 public:
  int minute() const { return ticks_ / ticks_a_minute % minutes_in_a_day; }

  void tick() {
    ticks_ = (ticks_ + (hurry_ > 0 ? 8 : 1)) % (ticks_a_minute * minutes_in_a_day);
    hurry_ = std::max(hurry_ - 1, 0);
  }

  /// Six hours go by in three seconds.
  void hurry() { hurry_ = 180; }

 private:
  static constexpr int ticks_a_minute = 4;
  int ticks_ = 14 * 60 * ticks_a_minute;
  int hurry_ = 0;
};

void play(example::App& app) {
  const Format format = parse_format(app.option("--format").value_or("bgrx32"));
  const Size screen = {app.number("--width").value_or(640), app.number("--height").value_or(480)};
  if (screen.w < 320 || screen.h < 240 || screen.w > 7680 || screen.h > 4320) {
    throw Error("--width and --height: the size must be from 320x240 to 7680x4320");
  }
  BackBuffer buffer(screen, format, {.threads = app.number("--threads").value_or(0)});
  const int frames_per_second = app.number("--fps").value_or(60);
  Presenter& presenter = app.open({.title = "Willowmere", .size = screen});

  Camera camera(screen, {272, 172});
  const Map map(camera.zoom());
  Person player = make_player(camera.zoom());
  std::vector<Person> folk = make_townsfolk(camera.zoom());
  Clock clock;
  Light light(clock.minute());

  Interface hud(screen, std::max(camera.zoom() / 2, 1), player);
  hud.log("You arrive in Willowmere. It smells of bread.", grass);
  hud.log("Arrows walk, Space talks, F2 shows repaints.", blue);
  const auto say = [&](Person& person, const std::string& words) {
    person.say(words);
    hud.log(person.character().name + ": " + words, &person == &player ? gold : plaster);
  };
  const auto nearest = [&]() -> Person& {
    return *std::ranges::min_element(folk, {}, [&](const Person& person) {
      const Point way = person.position() - player.position();
      return way.x * way.x + way.y * way.y;
    });
  };
  int tick = 0;
  int answer_tick = -1;
  hud.on_chat = [&](const std::string& words) {
    say(player, words);
    answer_tick = tick + 60;
  };
  hud.on_wait = [&] {
    hud.log("You let the hours go by.", grass);
    clock.hurry();
  };

  GameLoop loop(presenter, {.frames_per_second = frames_per_second});
  bool fullscreen = false;
  bool shows_damage = false;
  loop.on_event = [&](const Event& event) {
    if (hud.widgets.dispatch(event)) {
      return;
    }
    if (event.is_press(KeyCode::enter)) {
      hud.start_typing();
    } else if (event.is_press(KeyCode::space) && nearest().is_near(player)) {
      hud.talk_to(nearest());
    } else if (event.is_press(KeyCode::space)) {
      hud.log("Nobody is near enough to talk to.", blue);
    } else if (event.is_press(KeyCode::page_up) || event.is_press(KeyCode::page_down)) {
      hud.scroll_log(event.is_press(KeyCode::page_up) ? 1 : -1);
    } else if (event.is_press(KeyCode::f2)) {
      buffer.show_damage(shows_damage = !shows_damage);
    } else if (event.is_press(KeyCode::f11)) {
      presenter.set_fullscreen(fullscreen = !fullscreen);
    } else if (event.is_press(KeyCode::escape)) {
      loop.stop();
    }
  };

  loop.on_update = [&](double seconds) {
    const auto held = [&](KeyCode key) {
      return presenter.held(key) && !hud.has_keyboard() ? 1 : 0;
    };
    player.walk(
        {held(KeyCode::right) - held(KeyCode::left), held(KeyCode::down) - held(KeyCode::up)}, map);
    camera.follow(player.position());
    for (Person& person : folk) {
      person.wander(player, map);
    }
    if (++tick == answer_tick) {
      say(nearest(), nearest().character().greeting);
    }
    clock.tick();
    hud.show_time(clock.minute());
    if (tick % 30 == 0) {
      hud.show_cost(loop.stats(), buffer);
    }
    hud.widgets.advance(seconds);
  };

  DrawList list;
  Timings timings;
  loop.on_draw = [&] {
    timings.start();
    light.set_time(clock.minute());
    if (format == Format::index8) {
      buffer.set_palette(light.screen_palette(Interface::colors()));
    }

    list.clear();
    list.set_clip(buffer.view().bounds());
    map.draw(list, camera, light, tick);
    player.draw(list, camera, light, hud.font());
    for (const Person& person : folk) {
      person.draw(list, camera, light, hud.font());
    }
    list.set_z(interface_z);
    hud.widgets.record(list);

    const std::span<const Rect> damage = buffer.update(list);
    timings.stop(buffer);
    presenter.present(buffer.view(), damage);
  };
  hud.show_time(clock.minute());
  loop.run();
  app.report(timings.summary());
}

/// What the null presenter plays: a greeting, a talk, nightfall and a walk over the bridge.
example::Script visit() {
  example::Script script;
  const auto hold = [&](KeyCode key, Duration from, Duration length = 50ms) {
    script.emplace_back(from, KeyDown{key});
    script.emplace_back(from + length, KeyUp{key});
  };
  hold(KeyCode::up, 400ms, 400ms);
  hold(KeyCode::left, 600ms, 600ms);
  hold(KeyCode::enter, 1300ms);
  Duration time = 1400ms;
  for (const char letter : std::string("Good day!")) {
    script.emplace_back(time += 60ms, TextInput{{letter}});
  }
  hold(KeyCode::enter, 2100ms);
  hold(KeyCode::space, 4400ms);
  hold(KeyCode::enter, 7000ms);
  hold(KeyCode::down, 10000ms, 400ms);
  hold(KeyCode::right, 12000ms, 3000ms);
  return script;
}

}  // namespace
}  // namespace town

int main(int argc, char** argv) {
  const example::About about = {
      .name = "town",
      .usage = "[--format bgrx32|rgb565|index8] [--width N] [--height N] [--threads N] [--fps N]",
      .frames = 900,
      .script = town::visit()};
  return example::App::run(argc, argv, about, town::play);
}
