#include "particles.hpp"

#include <cstdlib>

#include "art/canvas.hpp"

namespace town {
namespace {

/// Swings between -`reach` and `reach`, in two parabolas.
int sway(int time, int period, int reach) {
  const int half = period / 2;
  const int along = time % half;
  return (time / half % 2 == 0 ? 4 : -4) * reach * along * (half - along) / (half * half);
}

struct Stream {
  int count;
  /// In ticks.
  int lifetime;
};

/// In the order of Particles.
constexpr Stream streams[] = {{6, 180}, {14, 42}, {9, 300}, {7, 280}};

}  // namespace

void draw_particles(DrawList& list, const Camera& camera, const Light& light, Emitter emitter,
                    int tick) {
  const auto [count, lifetime] = streams[static_cast<int>(emitter.kind)];
  const auto spot = [&](Point offset, int w, int h) {
    const Point corner = camera.on_screen(emitter.at + offset - Point{w / 2, h / 2});
    return Rect{corner.x, corner.y, w * camera.zoom(), h * camera.zoom()};
  };
  list.set_z(emitter.kind == Particles::fireflies ? glow_z : air_z);

  for (int i = 0; i < count; ++i) {
    // Each is born again when it dies, with new dice.
    const int time = tick + emitter.at.x + i * lifetime / count;
    const int age = time % lifetime;
    const int birth = time / lifetime;
    const auto dice = [&](int die, int reach) {
      return noise(birth + emitter.at.x, 4 * i + die, 2 * reach + 1) - reach;
    };
    switch (emitter.kind) {
      case Particles::smoke: {
        const int size = 3 + age / 30;
        const Point drift = {sway(age, 140, dice(0, 2)) - age * age / 2200, -age / 7};
        const auto opacity = static_cast<std::uint8_t>(200 - age / 45 * 50);
        list.fill_ellipse(spot(drift, size, size), light.palette()[white], {.opacity = opacity});
        break;
      }
      case Particles::spray:
        list.fill(spot({dice(0, 12) * age / lifetime, age * (age - 30) / 28}, 1, 1 + i % 2),
                  light.palette()[water + 3]);
        break;
      case Particles::petals:
        list.fill(spot({dice(0, 16) - age / 5 + sway(age, 90, 3), dice(1, 8) + age / 7}, 2,
                       1 + age / 20 % 2),
                  light.palette()[pink + 2 + i % 2]);
        break;
      case Particles::fireflies:
        if (light.lamps() > 128) {
          const Point at = {dice(0, 36) + sway(age, 200, 9), dice(1, 22) + sway(age, 130, 5)};
          const auto spark = static_cast<std::uint8_t>(sway(age, 2 * lifetime, 5) * 51);
          list.fill_ellipse(spot(at, 5, 5), {50, 70, 10}, {.blend = Blend::add, .opacity = spark});
          list.fill_rect(spot(at, 1, 1), {220, 255, 120}, {.blend = Blend::add, .opacity = spark});
        }
        break;
    }
  }
}

}  // namespace town
