#pragma once

#include <memory>
#include <string>

#include "art.hpp"
#include "contest/contest.hpp"

namespace softblit::bench {

/// One kind of draw. With Art::none it is a fill, in the colour of the tint.
struct Loop {
  std::string name = {};
  Art art = Art::none;
  Format source = Format::bgra32;
  Format dst = Format::bgrx32;
  BlitOptions options = {};
  /// The user's own picture, to draw in place of the art.
  std::shared_ptr<const Surface> image = {};

  bool is_fill() const { return art == Art::none; }
  bool is_mask() const { return source == Format::alpha8; }
  bool is_tinted() const { return options.tint != Color{255, 255, 255}; }
};

/// Adds a loop that reads the source and the destination, XORs them and writes: the least that a
/// blend could do. There is none for 24-bit pixels.
void add_floor(std::vector<Contender>& contenders, const Loop& loop, Size size);

/// The loops and the sizes that the flags ask for, if any.
std::vector<Loop> take_chosen_loops(Flags& flags);
std::vector<Size> take_sizes(Flags& flags);

}  // namespace softblit::bench
