#pragma once

#include <string>

#include "art.hpp"
#include "contest/contest.hpp"

namespace softblit::bench {

/// One kind of draw. With Art::none it is a fill, in the colour of the tint.
struct Loop {
  std::string name;
  Art art;
  Format source;
  Format dst;
  BlitOptions options = {};

  bool is_fill() const { return art == Art::none; }
  bool is_mask() const { return source == Format::alpha8; }
  bool is_tinted() const { return options.tint != Color{255, 255, 255}; }
};

/// Reads the source and the destination, XORs them and writes: the least that a blend could do.
Contender floor_for(const Loop& loop, Size size);

}  // namespace softblit::bench
