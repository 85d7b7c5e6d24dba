// The text that bench/text.cpp draws, in terms that each peer can draw too.
#pragma once

#include <string>
#include <vector>

#include "contest/contest.hpp"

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

/// Each adds the ways in which that library draws the passage, if it has any.
void add_blend2d_passage(std::vector<Contender>& contenders, const Passage& passage);
void add_pixman_passage(std::vector<Contender>& contenders, const Passage& passage);

}  // namespace softblit::bench
