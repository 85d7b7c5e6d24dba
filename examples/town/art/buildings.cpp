// Houses, and what else has been built.
#include <cstdlib>

#include "art.hpp"

namespace town {
namespace {

constexpr int bay_width = 18;
constexpr int storey_height = 24;

void paint_window(Canvas& canvas, Point corner, Ink shutters) {
  canvas.stamp(corner, "#abcdSs",
               {wood, glass, glass + 1, glass + 2, glass + 3, shutters + 2, shutters + 1},
               {"..#########..",  //
                "SS#aaa#aaa#SS",  //
                "ss#cdc#bcb#ss",  //
                "SS#dcb#cbb#SS",  //
                "ss#########ss",  //
                "SS#cbb#bbc#SS",  //
                "ss#bbb#bcc#ss"});
  canvas.stamp(corner + Point{1, 7}, "gGpyWwe",
               {leaf + 1, leaf + 3, red + 2, pink + 3, wood + 2, wood + 1, plaster + 1},
               {"gpGgygGpgyg",  //
                "WWWWWWWWWWW",  //
                ".wwwwwwwww.",  //
                "..eeeeeeeee"});
}

void paint_door(Canvas& canvas, Point corner) {
  canvas.rounded({corner.x, corner.y, 15, 24}, 6, stone + 1);
  canvas.rounded({corner.x + 1, corner.y + 1, 13, 23}, 6, wood);
  canvas.paint({corner.x + 2, corner.y + 2, 11, 22}, [&](int x, int y) -> int {
    const bool in_arch = canvas.at(corner.x + 2 + x, corner.y + y) == wood;
    return !in_arch ? clear : x % 3 == 2 ? wood + 1 : wood + 2;
  });
  canvas.box({corner.x + 6, corner.y + 6, 3, 3}, glass + 2);
  canvas.box({corner.x + 11, corner.y + 12, 1, 2}, gold + 3);
}

/// Plaster between timbers, on a footing of stone.
void paint_wall(Canvas& canvas, Rect wall) {
  canvas.paint(wall, [&](int x, int y) -> int {
    if (y >= wall.h - 5) {
      const int course = (wall.h - 1 - y) / 3;
      const bool joint = (wall.h - 1 - y) % 3 == 2 || (x + 3 * course) % 7 == 0;
      return joint ? stone : stone + 1 + noise((x + 3 * course) / 7, course, 2);
    }
    if (x % bay_width < 2) {
      return x % bay_width == 0 && y > 3 ? wood + 2 : wood + 1;
    }
    if (y % storey_height >= storey_height - 2 && y < wall.h - 8) {
      return y % 2 == 0 ? wood + 2 : wood + 1;
    }
    return y < 3                                         ? plaster
           : y % storey_height < 5 || x % bay_width == 2 ? plaster + 1
                                                         : plaster + 2;
  });
}

int roof_at(int x, int y, Ink ramp) {
  if (ramp == gold) {
    const int straw = y + noise(x, 0, 3);
    return shade(gold, straw % 8 == 7                ? 0
                       : straw % 8 > 4               ? 1
                       : noise(x, straw / 4, 5) == 0 ? 3
                                                     : 2);
  }
  const int along = x + y / 4 % 2 * 3;
  const int tone = noise(along / 6, y / 4, 9);
  if (y % 4 == 3 ? along % 6 != 0 : along % 6 == 0 && y % 4 > 0) {
    return ramp + 1;
  }
  return tone == 0 || (tone < 4 && y % 4 == 0) ? ramp + 3 : ramp + 2;
}

/// A hipped roof, lit from the left.
void paint_roof(Canvas& canvas, Rect roof, Ink ramp) {
  canvas.paint(roof, [&](int x, int y) -> int {
    const int hip = (roof.h - 1 - y) / 3;
    const int from_right = roof.w - 1 - x;
    if (x < hip || from_right < hip) {
      return clear;
    }
    if (y >= roof.h - 2 || y == 2) {
      return y == roof.h - 1 ? ramp : ramp + 1;
    }
    if (y < 2 || x < hip + 2) {
      return ramp + 3;
    }
    return from_right < hip + 3 ? shade(ramp, roof_at(x, y, ramp) - ramp - 1) : roof_at(x, y, ramp);
  });
}

/// A pointed gable with a round window, whose base is centred on `base`.
void paint_gable(Canvas& canvas, Point base, int half_width, Ink ramp) {
  const int height = half_width + 1;
  canvas.paint(
      {base.x - half_width, base.y - height, 2 * half_width + 1, height}, [&](int x, int y) -> int {
        const int depth = y - std::abs(x - half_width);
        const int layers[] = {
            ramp, x > half_width ? ramp + 1 : ramp + 3, ramp + 2, wood, plaster, plaster + 1};
        return depth < 0 ? clear : depth < 6 ? layers[depth] : plaster + 2;
      });
  canvas.box({base.x - half_width + 3, base.y - 1, 2 * half_width - 5, 1}, wood + 1);
  canvas.stamp(base + Point{-3, -9}, "#bcd", {wood, glass + 1, glass + 2, glass + 3},
               {"..###..", ".#d#c#.", "#dc#bb#", "#######", "#cb#bb#", ".#b#c#.", "..###.."});
}

}  // namespace

Model paint_house(const HouseStyle& style) {
  const Rect wall = {6, 36, style.bays * bay_width + 2, style.storeys * storey_height + 5};
  const int ground = wall.y + wall.h;
  const int middle = wall.x + wall.w / 2;
  Model house = {.foot = {middle, ground}, .solid = {-wall.w / 2, -30, wall.w, 31}};
  Canvas canvas({wall.w + 24, ground + 5});

  const int door_bay = style.bays / 2;
  paint_wall(canvas, wall);
  for (int storey = 0; storey < style.storeys; ++storey) {
    for (int bay = 0; bay < style.bays; ++bay) {
      const Point corner = {wall.x + bay * bay_width + 3, wall.y + storey * storey_height + 8};
      if (bay == door_bay && storey == style.storeys - 1) {
        paint_door(canvas, corner + Point{0, -1});
        canvas.box({corner.x - 1, ground - 1, 17, 3}, stone + 3);
        canvas.box({corner.x - 1, ground + 1, 17, 1}, stone + 1);
      } else {
        paint_window(canvas, corner + Point{1, 0}, style.shutters);
        house.windows.push_back(corner + Point{7, 4} - house.foot);
      }
    }
  }

  paint_roof(canvas, {wall.x - 5, wall.y - 28, wall.w + 10, 29}, style.roof);
  if (style.roof != gold) {
    paint_gable(canvas, {middle, wall.y + 1}, 13 + style.bays, style.roof);
  }
  const Point chimney = {wall.x + wall.w - 17, 3};
  canvas.stamp(chimney, "#abc", {ink, stone, stone + 1, stone + 3},
               {"ccccccccc", "c#######b", "cccccccbb", ".aaaaaaa.", ".cbbabba.", ".bbbabba.",
                ".aaaaaaa.", ".cabbbaa.", ".babbbaa.", ".aaaaaaa.", ".cbbabba."});
  house.chimney = chimney + Point{4, -1} - house.foot;

  if (style.has_sign) {
    canvas.stamp({wall.x + wall.w, ground - 30}, "#wWfgG",
                 {wood, wood + 1, leaf + 1, white, gold + 2, gold + 1},
                 {"#############", "...#.....#...", ".wwwwwwwwwww.", ".wWWWWWWWWWw.",
                  ".wWffffWWWWw.", ".wWfggfGGWWw.", ".wWgggGWGWWw.", ".wWgggGGGWWw.",
                  ".wWgggGWWWWw.", ".wWWWWWWWWWw.", ".wwwwwwwwwww."});
  }
  canvas.outline();
  canvas.ground_shadow({wall.x + 1, ground - 30, wall.w + 8, 34}, 4);
  house.frames = {canvas};
  return house;
}

Model paint_stall(Ink awning) {
  Canvas canvas({50, 46});
  for (const int x : {4, 39}) {
    canvas.box({x, 14, 2, 27}, wood + 1);
  }
  canvas.paint({3, 28, 39, 13}, [](int x, int y) {
    return y < 5 ? wood + 3 : y == 5 || x % 8 == 7 ? wood + 1 : wood + 2;
  });
  const Ink fruits[] = {red, grass, gold};
  for (int crate = 0; crate < 3; ++crate) {
    canvas.box({6 + 11 * crate, 27, 11, 5}, wood);
    canvas.paint({7 + 11 * crate, 25, 9, 6}, [&](int x, int y) -> int {
      const int lit[3][3] = {{2, 3, 2}, {2, 2, 1}, {0, 1, 0}};
      return y == 0 && x % 3 != 1 ? clear : fruits[crate] + lit[y % 3][x % 3];
    });
  }
  canvas.paint({1, 1, 45, 17}, [&](int x, int y) -> int {
    const int ramp = x / 5 % 2 == 0 ? awning : plaster;
    const bool scalloped = y == 16 && (x % 5 == 0 || x % 5 == 4);
    const bool outside = std::min(x, 44 - x) < (11 - y) / 4;
    return scalloped || outside ? clear : ramp + (y > 12 ? 1 : y == 12 ? 3 : 2);
  });
  canvas.outline();
  canvas.ground_shadow({3, 24, 46, 21}, 4);
  return {.frames = {canvas}, .foot = {23, 41}, .solid = {-21, -9, 42, 10}};
}

Model paint_bridge() {
  constexpr int length = 52;
  const auto rise = [](int x) { return x * (length - 1 - x) / 190; };
  Canvas canvas({length + 2, 44});
  canvas.paint({1, 0, length, 42}, [&](int x, int y) -> int {
    const int across = y + rise(x) - 12;
    const int rail = across < 8 ? across + 7 : across - 17;
    if (rail >= 0 && rail < 9 && x % 10 < 2) {
      return rail == 0 ? red + 3 : red + 2 - x % 10;
    }
    if (rail == 2 || rail == 3) {
      return rail == 2 ? red + 2 : red;
    }
    if (across < 0 || across > 26) {
      return clear;
    }
    return across > 23 ? wood : x % 5 == 4 ? wood + 1 : wood + 2 + (noise(x / 5, 1, 3) > 0 ? 1 : 0);
  });
  canvas.outline(wood);
  canvas.ground_shadow({6, 34, 42, 8}, 2);
  return {.frames = {canvas}, .foot = {27, 38}, .flat = true};
}

Model paint_fountain() {
  Canvas canvas({54, 48});
  // The basin: its wall, its rim, and rings that spread in the water.
  canvas.oval({2, 20, 46, 25}, stone + 1);
  canvas.paint({2, 30, 46, 16}, [&](int x, int y) -> int {
    return canvas.at(x + 2, y + 30) != clear && (x % 8 == 3 || x > 40) ? stone : clear;
  });
  canvas.box({2, 28, 46, 4}, stone + 1);
  canvas.oval({2, 15, 46, 25}, stone + 3);
  canvas.oval({6, 18, 38, 19}, stone);
  canvas.oval({6, 20, 38, 17}, water + 1);
  for (int ring = 3; ring >= 0; --ring) {
    const Rect around = {18 - 3 * ring, 25 - ring, 14 + 6 * ring, 7 + 2 * ring + ring / 2};
    canvas.oval(around, ripple + ring);
    canvas.oval({around.x + 1, around.y + 1, around.w - 2, around.h - 2}, water + 1);
  }
  // The column and its bowl.
  canvas.rounded({22, 12, 6, 18}, 2, stone + 1);
  canvas.box({23, 17, 2, 12}, stone + 3);
  canvas.oval({15, 8, 20, 9}, stone);
  canvas.oval({15, 6, 20, 8}, stone + 3);
  canvas.oval({17, 7, 16, 5}, water + 2);
  canvas.rounded({23, 2, 4, 8}, 1, stone + 2);
  canvas.outline(stone);
  for (const int x : {14, 19, 30, 35}) {
    canvas.paint({x, x % 7 == 0 ? 11 : 14, 1, 17},
                 [&](int, int y) { return ripple + (y / 2 + x) % 4; });
  }
  canvas.ground_shadow({5, 24, 48, 24}, 12);
  return {.frames = {canvas}, .foot = {25, 42}, .solid = {-23, -22, 46, 25}, .ripples = true};
}

}  // namespace town
