// Orients, scaling, rotation, tiles and panels, beside every peer that draws the same.
#include "peers/peers.hpp"
#include "warp.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

std::vector<Warp> all_warps() {
  using enum Warp::Kind;
  using enum Filter;
  using enum Orient;
  return {
      {"upright_soft", orient, Art::soft},
      {"flip_x_soft", orient, Art::soft, 8, nearest, flip_x},
      {"flip_y_soft", orient, Art::soft, 8, nearest, flip_y},
      {"cw_soft", orient, Art::soft, 8, nearest, rotate_cw},
      {"180_soft", orient, Art::soft, 8, nearest, rotate_180},
      {"ccw_soft", orient, Art::soft, 8, nearest, rotate_ccw},
      {"transpose_soft", orient, Art::soft, 8, nearest, transpose},
      {"transverse_soft", orient, Art::soft, 8, nearest, transverse},
      {"flip_x", orient, Art::opaque, 8, nearest, flip_x},
      {"cw", orient, Art::opaque, 8, nearest, rotate_cw},
      {"cw_565", orient, Art::opaque, 8, nearest, rotate_cw, Format::rgb565},
      {"nearest_up", scale, Art::opaque, 5},
      {"nearest_up_soft", scale, Art::soft, 5},
      {"nearest_down", scale, Art::opaque, 11},
      {"nearest_down_soft", scale, Art::soft, 11},
      {"nearest_x2", scale, Art::opaque, 4},
      {"nearest_x2_565", scale, Art::opaque, 4, nearest, none, Format::rgb565},
      {"nearest_x2_keyed", scale, Art::keyed, 4},
      {"nearest_x4_soft", scale, Art::soft, 2},
      {"bilinear_up", scale, Art::opaque, 5, bilinear},
      {"bilinear_up_soft", scale, Art::soft, 5, bilinear},
      {"bilinear_up_565", scale, Art::opaque, 5, bilinear, none, Format::rgb565},
      {"bilinear_down", scale, Art::opaque, 11, bilinear},
      {"bilinear_down_soft", scale, Art::soft, 11, bilinear},
      {"rotate", rotate, Art::opaque, 5},
      {"rotate_soft", rotate, Art::soft, 5},
      {"rotate_bilinear", rotate, Art::opaque, 5, bilinear},
      {"rotate_bilinear_soft", rotate, Art::soft, 5, bilinear},
      {"tile", tile, Art::opaque},
      {"tile_soft", tile, Art::soft},
      {"panel", panel, Art::opaque},
      {"panel_soft", panel, Art::soft},
  };
}

Draw prepare(Scene& scene, const Warp& warp) {
  using enum Warp::Kind;
  const BlitOptions options = {
      .key = warp.art == Art::keyed ? std::optional(Key::index(0)) : std::nullopt,
      .orient = warp.orient,
      .filter = warp.filter};
  const MutView& dst = scene.canvas;
  const View& art = scene.art;
  switch (warp.kind) {
    case orient:
      return [=](Point at) { blit(dst, at, art, options); };
    case scale:
      return [=](Point at) { blit_scaled(dst, warp.area(at), art, options); };
    case rotate:
      return [=, half = warp.side / 2](Point at) {
        blit_rotated(dst, {at.x + half, at.y + half}, {Warp::degrees}, art, options);
      };
    case tile:
      return [=](Point at) { blit_tiled(dst, warp.area(at), Warp::scroll, art, options); };
    default:
      return [=](Point at) {
        blit_nine_slice(dst, warp.area(at), Insets::all(Warp::border), art, options);
      };
  }
}

Contest contest_for(const Warp& warp) {
  const bool turns = warp.kind == Warp::Kind::rotate;
  const int side = warp.source_side();
  Contest contest = {
      .name = warp.name + "/" + std::to_string(warp.side),
      .size = {warp.side, warp.side},
      .make_scene =
          [=] {
            return Scene{make_canvas(warp.dst),
                         make_art(warp.art, {side, side}, warp.source_format())};
          },
      .contenders = {{"view", Side::softblit, [=](Scene& scene) { return prepare(scene, warp); }}},
      // Peers have fewer bits of weight, break ties their own ways, and soften turned edges.
      .tolerance = warp.is_smooth() ? 17 : 3,
      .stray_share = 0.03 + (turns ? 4.0 / warp.side : 0),
      .pixels = turns ? side * side : 0.0,
  };
  add_peers(contest.contenders, warp);
  return contest;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Contest> contests;
  for (Warp warp : all_warps()) {
    for (const int side : {16, 64, 256, 1024}) {
      warp.side = side;
      contests.push_back(contest_for(warp));
    }
  }
  return run_contests(argc, argv, contests, describe_peers());
}
