// People: three views, each with a walk cycle of four frames.
#include <numeric>

#include "art.hpp"

namespace town {
namespace {

enum Side { front, back, profile };

// What `outfit` replaces.
constexpr Ink cloth = violet;
constexpr Ink locks = gold;

/// `stride` is -1, 0 or 1: which foot is forward.
void paint_body(Canvas& canvas, Point neck, Side side, int stride) {
  const int hip = neck.y + 6;
  for (const int leg : {-1, 1}) {
    const int x = neck.x + (side == profile ? 2 * leg * stride - 1 : 2 * leg - 1);
    const int sole = figure_foot.y - (side != profile && leg == stride ? 2 : 0);
    canvas.box({x, hip, 2, sole - hip}, blue);
    canvas.box({x, sole - 2, side == profile ? 3 : 2, 2}, wood + 1);
  }
  const int half = side == profile ? 3 : 4;
  canvas.box({neck.x - half, neck.y, 2 * half, 7}, cloth + 2);
  canvas.box({neck.x + half - 1, neck.y, 1, 7}, cloth + 1);
  canvas.box({neck.x - half, neck.y + 4, 2 * half, 1}, wood + 1);
  if (side == front) {
    canvas.box({neck.x - 1, neck.y, 2, 2}, plaster + 3);
    canvas.box({neck.x - 1, neck.y + 4, 2, 1}, earth + 3);
  }
  const auto paint_arm = [&](int x, int length) {
    canvas.box({x, neck.y + 1, 2, length}, x < neck.x ? cloth + 3 : cloth + 1);
    canvas.box({x, neck.y + 1 + length, 2, 2}, skin + 2);
  };
  if (side == profile) {
    paint_arm(neck.x - 1 - 2 * stride, 3);
  } else {
    paint_arm(neck.x - 5, 2 + stride);
    paint_arm(neck.x + 3, 2 - stride);
  }
}

void paint_head(Canvas& canvas, Point corner, Side side, Headwear headwear) {
  const auto stamp = [&](Point at, std::initializer_list<std::string_view> rows) {
    canvas.stamp(corner + at, "hHLsS#pabcEFGwr",
                 {locks, locks + 1, locks + 2, skin + 2, skin + 1, ink, pink + 2, cloth + 1,
                  cloth + 2, cloth + 3, earth + 1, earth + 2, earth + 3, plaster + 3, red + 1},
                 rows);
  };
  stamp({0, 0}, {"...HHHHHH...",  //
                 "..HLLLHHHH..",  //
                 ".HLLHHHHHHh.",  //
                 ".HHHHHHHHHh.",  //
                 ".HHHHHHHHHh.",  //
                 ".HHHHHHHHhh.",  //
                 ".hHHHHHHHhh.",  //
                 ".hhHhHHhhhh.",  //
                 "..hhhhhhhh..",  //
                 "...SSSSSS..."});
  if (side == front) {
    stamp({0, 4}, {"...SS..S....",  //
                   "..SsssSssS..",  //
                   "..s#ssss#s..",  //
                   ".Ss#ssss#sS.",  //
                   "..pssssssp..",  //
                   "...SssssS..."});
  } else if (side == profile) {
    stamp({0, 4}, {"........S...",  //
                   "......SsssS.",  //
                   "......ss#ss.",  //
                   "....S.ss#ss.",  //
                   ".....sspss..",  //
                   "....SSsss..."});
  }

  if (headwear == Headwear::long_hair) {
    const std::string_view fall = side == front  ? "HH........hh"
                                  : side == back ? "HHHHHHHHHHhh"
                                                 : "HHHh";
    stamp({0, 4}, {fall, fall, fall, fall, fall, fall, fall, fall.substr(0, 1)});
  } else if (headwear == Headwear::straw_hat) {
    stamp({-2, -1}, {".....GGGGGF.....",  //
                     "....GGGGFFFE....",  //
                     "....rrrrrrrr....",  //
                     ".GGGGGGGGFFFFFF.",  //
                     "GGFFFFFFFFFFFFEE",  //
                     ".EEE........EEE."});
  } else if (headwear == Headwear::wizard_hat) {
    stamp({-1, -4}, {".......cbb....",  //
                     "......cbbaaa..",  //
                     ".....cbbba....",  //
                     "....cbbwba....",  //
                     "....cbbbbba...",  //
                     "...cbbbbbbaa..",  //
                     ".ccGGGGGGGFFb.",  //
                     "cbbbbbbbbbbaaa"});
    if (side != back) {
      stamp({side == front ? 2 : 4, 8}, {"wwwSSwww", ".wwwwww.", "..wwww..", "...ww..."});
    }
  }
}

}  // namespace

SpriteSheet paint_figure(Headwear headwear, int zoom) {
  SpriteSheet sheet;
  for (const Side side : {front, back, profile}) {
    SheetTag walk = {.name = side == front ? "down" : side == back ? "up" : "side"};
    for (const int stride : {0, 1, 0, -1}) {
      Canvas canvas(figure_size);
      const Point neck = {figure_foot.x, stride == 0 ? 16 : 15};
      paint_body(canvas, neck, side, stride);
      paint_head(canvas, neck - Point{6, 10}, side, headwear);
      canvas.outline();
      walk.frames.push_back(
          sheet.append(canvas.zoomed(zoom), {.duration = std::chrono::milliseconds(130)}));
    }
    sheet.add_tag(walk);
  }
  return sheet;
}

IndexMap outfit(Ink clothes, Ink hair) {
  std::array<std::uint8_t, 256> targets{};
  std::iota(targets.begin(), targets.end(), 0);
  std::iota(&targets[cloth], &targets[cloth + 4], static_cast<int>(clothes));
  std::iota(&targets[locks], &targets[locks + 4], static_cast<int>(hair));
  return IndexMap(targets);
}

}  // namespace town
