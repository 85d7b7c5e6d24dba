// Random scenes for every pair of formats.
#pragma once

#include "draws.hpp"
#include "model.hpp"

namespace softblit::test {

/// A random source and destination, which often share a palette.
struct Scene {
  Scene(Random& random, Format from, Format to)
      : palette(from == Format::index8 ? random.palette() : Palette()),
        source(random, random_size(random), from, palette),
        dst(random, random.one_in(2) ? source.view().size() : random_size(random), to,
            to != Format::index8 || (!palette.empty() && random.one_in(2)) ? palette
                                                                           : random.palette()),
        at(random_position(random, source.view().size(), dst.view().size())),
        options(random_options(random, source.view())) {}

  Palette palette;
  GuardedPicture source;
  GuardedPicture dst;
  Point at;
  BlitOptions options;
};

/// Calls `check` with `rounds` scenes for every pair of formats. The first sixteen have one blend
/// each.
inline void for_random_scenes(unsigned seed, int rounds,
                              const std::function<void(Random&, Scene&)>& check) {
  Random random(seed);
  for (const Format from : all_formats) {
    for (const Format to : all_formats) {
      for (int round = 0; round < rounds; ++round) {
        Scene scene(random, from, to);
        if (round < static_cast<int>(all_blends.size())) {
          scene.options.blend = all_blends[round];
        }
        INFO(scene.source.view().size(), " ", from, " onto ", to, " at ", scene.at, ": ",
             describe(scene.options));
        check(random, scene);
      }
    }
  }
}

/// The pixels as a sprite holds them.
inline Surface as_in_a_sprite(const View& source) {
  if (bytes_per_pixel(source.format()) < 3) {
    return Surface(source);
  }
  Surface held(source.size(), Format::bgra32_premul);
  model::blit(held, {0, 0}, source, {.blend = Blend::copy});
  return held;
}

}  // namespace softblit::test
