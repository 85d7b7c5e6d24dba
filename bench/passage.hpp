// The text that bench/text.cpp draws, in terms that each peer can draw too.
#pragma once

#include <string>
#include <vector>

#include "peers/add_peers.hpp"

namespace softblit::bench {

/// The peers get it already laid out and rendered, which softblit is timed for doing by itself.
struct Passage {
  struct Letter {
    char character;
    /// On the baseline.
    Point pen;
    /// The top left corner of its mask.
    Point corner;
  };

  /// Empty for the built-in font.
  std::string font_file;
  int font_size = 0;
  Color color;
  Format dst = Format::bgrx32;
  /// Those that are not blank.
  std::vector<Letter> letters = {};
  /// alpha8, for each ASCII character.
  std::vector<Surface> masks = std::vector<Surface>(128);
};

}  // namespace softblit::bench
