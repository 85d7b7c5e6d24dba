// Day and night. The art is in palette indices, so night costs nothing: it is another palette.
#pragma once

#include <span>

#include "art/colors.hpp"

namespace town {

inline constexpr int minutes_in_a_day = 24 * 60;

class Light {
 public:
  explicit Light(int minute) { set_time(minute); }

  /// `minute` counts from midnight.
  void set_time(int minute);

  /// What the art looks like now.
  const Palette& palette() const { return palette_; }

  /// How brightly the lamps burn, from 0 to 255.
  int lamps() const { return sky_.a; }

  /// How to draw a glow that adds `strength` of 255 when the lamps are at their brightest.
  BlitOptions glow(int strength) const;

  /// For an 8-bit screen: the colours that frames need in this light, beside the interface's own.
  const Palette& screen_palette(std::span<const Color> interface);

 private:
  /// Multiplies every colour. Its alpha is for the lamps.
  Color sky_ = {0, 0, 0, 0};
  Palette palette_;
  Palette screen_palette_;
};

}  // namespace town
