// Smoke, spray, petals and fireflies. They have no state: each is a function of the time.
#pragma once

#include "camera.hpp"
#include "light.hpp"

namespace town {

enum class Particles { smoke, spray, petals, fireflies };

struct Emitter {
  Particles kind;
  Point at;
};

/// `tick` counts sixtieths of a second.
void draw_particles(DrawList& list, const Camera& camera, const Light& light, Emitter emitter,
                    int tick);

}  // namespace town
