// The colour effects that bench/effects.cpp draws, in terms that each peer can draw too.
#pragma once

#include <string>

#include "art.hpp"
#include "peers/add_peers.hpp"

namespace softblit::bench {

struct Effect {
  enum class Kind {
    multiply,
    fade,
    greyscale,
    curves,
    flash,
    shadow,
    outline,
    palette_swap,
    index_remap
  };

  static constexpr Color dusk = {200, 150, 230};
  /// What a fade, a flash or a silhouette goes towards, and how far.
  static constexpr Color glow = {255, 240, 200, 150};

  std::string name;
  Kind kind;
  Format dst = Format::bgrx32;
  Size size = {};

  bool is_grade() const { return kind <= Kind::curves; }
  bool is_indexed() const { return kind >= Kind::palette_swap; }
  Rect area(Point at) const { return {at.x, at.y, size.w, size.h}; }

  /// 256 colours: the look-up tables, or the palette to swap in.
  static Palette table() {
    std::vector<Color> colors(256);
    for (int i = 0; i < 256; ++i) {
      colors[i] = {static_cast<std::uint8_t>(i * i / 255), static_cast<std::uint8_t>(255 - i),
                   static_cast<std::uint8_t>(i / 2)};
    }
    return Palette(colors);
  }

  /// Each index moves sixteen up, as for another team.
  static IndexMap remap() {
    std::array<std::uint8_t, 256> targets{};
    for (std::size_t i = 0; i < targets.size(); ++i) {
      targets[i] = static_cast<std::uint8_t>(i + 16);
    }
    return IndexMap(targets);
  }
};

}  // namespace softblit::bench
