// The transforms that bench/transforms.cpp draws, in terms that each peer can draw too.
#pragma once

#include <string>
#include <vector>

#include "art.hpp"
#include "peers/add_peers.hpp"

namespace softblit::bench {

struct Warp {
  enum class Kind { orient, scale, rotate, tile, panel };

  static constexpr double degrees = 30;
  static constexpr Point scroll = {5, 7};
  static constexpr int border = 6;

  std::string name;
  Kind kind;
  Art art;
  /// The source's side, in eighths of `side`. Tiles and panels have a size of their own.
  int eighths = 8;
  Filter filter = Filter::nearest;
  Orient orient = Orient::none;
  Format dst = Format::bgrx32;
  /// It all lies in a square of this side.
  int side = 0;

  bool is_opaque() const { return art == Art::opaque; }
  bool is_smooth() const { return filter == Filter::bilinear; }
  Rect area(Point at) const { return {at.x, at.y, side, side}; }

  Format source_format() const {
    return is_opaque() ? dst : art == Art::keyed ? Format::index8 : Format::bgra32_premul;
  }

  int source_side() const {
    return kind == Kind::tile ? 40 : kind == Kind::panel ? 4 * border : side * eighths / 8;
  }

  /// From the source to the square at (0, 0), for all but tiles and panels.
  Affine matrix() const {
    const double half = source_side() / 2.0;
    const double factor = static_cast<double>(side) / source_side();
    Affine turn = kind == Kind::rotate ? Affine::rotation(degrees)
                  : swaps_axes(orient) ? Affine{0, 1, 0, 1, 0, 0}
                                       : Affine::scaling(factor, factor);
    turn = turn.then(Affine::scaling(mirrors_x(orient) ? -1 : 1, mirrors_y(orient) ? -1 : 1));
    return Affine::translation(-half, -half)
        .then(turn)
        .then(Affine::translation(side / 2.0, side / 2.0));
  }

  /// Calls `visit(from, to)` for each of a panel's nine slices.
  template <class Visit>
  void for_each_slice(Point at, Visit visit) const {
    const auto slice = [](int length, int column, int row) {
      const std::array cuts = {0, border, length - border, length};
      return Rect{cuts[column], cuts[row], cuts[column + 1] - cuts[column],
                  cuts[row + 1] - cuts[row]};
    };
    for (int i = 0; i < 9; ++i) {
      visit(slice(source_side(), i % 3, i / 3), moved(slice(side, i % 3, i / 3), at));
    }
  }
};

}  // namespace softblit::bench
