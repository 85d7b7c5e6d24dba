// Lines, boxes and gradients, beside every peer that draws the same.
#include <algorithm>

#include "figure.hpp"
#include "peers/peers.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

using enum Figure::Kind;

std::vector<Figure> all_figures() {
  constexpr Color paint = {250, 160, 40};
  constexpr Color glass = {40, 90, 200, 150};
  constexpr Size steep = {3, 8};
  constexpr Size shallow = {8, 3};
  return {
      {"line_steep", line, paint, 1, false, steep},
      {"line_shallow", line, paint, 1, false, shallow},
      {"line_glass", line, glass, 1, false, steep},
      {"line_565", line, paint, 1, false, shallow, Format::rgb565},
      {"smooth_line_steep", line, paint, 1, true, steep},
      {"smooth_line_shallow", line, paint, 1, true, shallow},
      {"smooth_line_wide", line, glass, 5, true, steep},
      {"rect", rect, paint},
      {"rect_outline", rect, paint, 1},
      {"rect_outline_glass", rect, glass, 3},
      {"rounded", rounded_rect, glass, 0, true},
      {"rounded_outline", rounded_rect, paint, 2, true},
      {"circle_crisp", ellipse, paint},
      {"circle", ellipse, paint, 0, true},
      {"circle_outline", ellipse, paint, 1, true},
      {"ellipse", ellipse, glass, 0, true, {8, 4}},
      {"gradient_across", gradient, paint, 0, false, {8, 0}},
      {"gradient_down", gradient, paint, 0, false, {0, 8}},
      {"gradient_slanted", gradient, paint, 0, false, shallow},
      {"gradient_565", gradient, paint, 0, false, shallow, Format::rgb565},
  };
}

void draw(const MutView& dst, const Figure& figure, Point at) {
  const ShapeOptions options = {.stroke_width = figure.stroke, .antialias = figure.smooth};
  const bool filled = figure.stroke == 0;
  const Rect area = figure.area(at);
  switch (figure.kind) {
    case line:
      return draw_line(dst, figure.from(at), figure.to(at), figure.color, options);
    case rect:
      return (filled ? fill_rect : stroke_rect)(dst, area, figure.color, options);
    case rounded_rect:
      return (filled ? fill_rounded_rect : stroke_rounded_rect)(dst, area, figure.radius(),
                                                                figure.color, options);
    case ellipse:
      return (filled ? fill_ellipse : stroke_ellipse)(dst, area, figure.color, options);
    case gradient:
      return fill_gradient(dst, area,
                           {figure.from(at), figure.to(at), figure.color, Figure::last_color});
  }
}

double pixels_touched(const Figure& figure) {
  Surface mask({figure.side, figure.side}, Format::alpha8);
  draw(mask, figure, {0, 0});
  double count = 0;
  for (int y = 0; y < figure.side; ++y) {
    count += figure.side - static_cast<double>(std::ranges::count(mask.row(y), std::byte{0}));
  }
  return count;
}

Contest contest_for(const Figure& figure) {
  const double pixels = pixels_touched(figure);
  Contest contest = {
      .name = figure.name + "/" + std::to_string(figure.side),
      .size = {figure.side, figure.side},
      .make_scene =
          [=] {
            return Scene{make_canvas(figure.dst), {}};
          },
      .contenders = {{"shape", Side::softblit,
                      [=](Scene& scene) -> Draw {
                        return [=, &scene](Point at) { draw(scene.canvas, figure, at); };
                      }}},
      // Each library has its own idea of an edge, so a quarter of the touched pixels may differ.
      .tolerance = figure.smooth ? 32 : 9,
      .stray_share = pixels / 4 / (figure.side * figure.side),
      .pixels = pixels,
  };
  add_peers(contest.contenders, figure);
  return contest;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Contest> contests;
  for (Figure figure : all_figures()) {
    for (const int side : {16, 64, 256, 1024}) {
      figure.side = side;
      contests.push_back(contest_for(figure));
    }
  }
  return run_contests(argc, argv, contests, describe_peers());
}
