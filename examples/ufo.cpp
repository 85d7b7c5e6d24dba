// A colour-keyed saucer, flown with the arrow keys. Only what it covers and uncovers is repainted.
#include <algorithm>
#include <array>

#include <softblit/present.hpp>

#include "art/ufo_art.hpp"
#include "support/app.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

constexpr Size screen = {320, 240};

/// Motion along one axis, in pixels and seconds.
struct Axis {
  double position;
  double limit;
  double speed = 0;

  void fly(bool back, bool forward, double seconds) {
    constexpr double thrust = 900;
    constexpr double drag = 5;
    speed += ((forward ? thrust : 0) - (back ? thrust : 0) - drag * speed) * seconds;
    position = std::clamp(position + speed * seconds, 0.0, limit);
  }
};

void play(example::App& app) {
  const Surface background = art::skyline(screen);
  const SpriteOptions keyed = {.key = Key::color(art::magenta)};
  const std::array saucers = {Sprite(art::saucer(0), keyed), Sprite(art::saucer(1), keyed),
                              Sprite(art::saucer(2), keyed)};
  const Size size = saucers[0].size();

  Surface frame = background;
  Presenter& presenter =
      app.open({.title = "UFO: arrow keys, F11, Esc", .size = screen, .scale = 2});
  GameLoop loop(presenter, {.pause_when_inactive = true});

  bool fullscreen = false;
  loop.on_event = [&](const Event& event) {
    if (event.is_press(KeyCode::escape)) {
      loop.stop();
    } else if (event.is_press(KeyCode::f11)) {
      fullscreen = !fullscreen;
      presenter.set_fullscreen(fullscreen);
    }
  };

  Axis x = {.position = 40, .limit = 1.0 * screen.w - size.w};
  Axis y = {.position = 110, .limit = 1.0 * screen.h - size.h};
  int steps = 0;
  loop.on_update = [&](double seconds) {
    x.fly(presenter.held(KeyCode::left), presenter.held(KeyCode::right), seconds);
    y.fly(presenter.held(KeyCode::up), presenter.held(KeyCode::down), seconds);
    ++steps;
  };

  Rect was;
  loop.on_draw = [&] {
    const Rect is = {static_cast<int>(x.position), static_cast<int>(y.position), size.w, size.h};
    blit(frame, was.position(), background.sub(was));
    blit(frame, is.position(), saucers[steps / 8 % saucers.size()]);
    presenter.present(frame, unite(was, is));
    was = is;
  };
  loop.run();
}

}  // namespace

int main(int argc, char** argv) {
  const example::About about = {.name = "ufo",
                                .script = {{100ms, KeyDown{KeyCode::right}},
                                           {500ms, KeyDown{KeyCode::up}},
                                           {850ms, KeyUp{KeyCode::up}},
                                           {950ms, KeyUp{KeyCode::right}}}};
  return example::App::run(argc, argv, about, play);
}
