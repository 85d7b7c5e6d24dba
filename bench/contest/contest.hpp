// Times several ways of drawing one picture in turns, and prints how they compare.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <softblit/core.hpp>

#include "flags.hpp"

namespace softblit::bench {

/// What every contender of a contest draws on and from.
struct Scene {
  Surface canvas;
  Surface art;
};

/// One timed piece of work, at a position on the canvas.
using Draw = std::function<void(Point)>;

enum class Side { softblit, peer, floor };

struct Contender {
  std::string name;
  Side side;
  /// Not timed: it may copy the art into any form that the library likes.
  std::function<Draw(Scene&)> prepare;
};

struct Contest {
  std::string name;
  /// What one draw covers. Positions are random, and keep it inside the canvas.
  Size size;
  /// Not called until the contest's turn.
  std::function<Scene()> make_scene;
  /// The first draws the picture that all but the floor must match.
  std::vector<Contender> contenders;
  /// How far a peer's channel may be from ours.
  int tolerance = 0;
  /// The share of pixels that may be further, for edges that libraries draw in their own ways.
  double stray_share = 0;
  /// The pixels that one draw counts as, if not the area of `size`.
  double pixels = 0;
  /// Half of each draw lies beyond the left or the right edge.
  bool clipped = false;
};

using MakeContests = std::function<std::vector<Contest>(Flags&)>;

/// The whole of a benchmark's main(). `notes` go under the heading. `help` tells of the flags that
/// `make_contests` takes.
int run_contests(int argc, char** argv, const MakeContests& make_contests, const std::string& notes,
                 const std::string& help);

inline int run_contests(int argc, char** argv, const std::vector<Contest>& contests,
                        const std::string& notes) {
  return run_contests(
      argc, argv, [&](Flags& /*flags*/) { return contests; }, notes, "");
}

}  // namespace softblit::bench
