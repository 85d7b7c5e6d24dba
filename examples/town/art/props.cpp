// Street furniture and animals.
#include "art.hpp"

namespace town {

Model paint_lamp() {
  Canvas canvas({14, 40});
  canvas.box({4, 10, 1, 25}, stone);
  canvas.box({5, 10, 1, 25}, ink);
  canvas.stamp({0, 0}, "#sbcd", {ink, stone, glass + 1, glass + 2, glass + 3},
               {"....##....", "...#ss#...", ".##ssss##.", "##########", ".#cddddc#.", ".#cddddc#.",
                ".#bcddcb#.", "..#cccc#..", "..#bbbb#..", "..######..", "...#ss#..."});
  canvas.stamp({2, 32}, "#s", {ink, stone}, {".#s##.", ".#s##.", "#ss###", "######"});
  canvas.ground_shadow({1, 34, 12, 4}, 2);
  return {.frames = {canvas}, .foot = {5, 36}, .solid = {-3, -3, 6, 4}, .lamp = Point{0, -30}};
}

Model paint_bunting(int length) {
  Canvas canvas({length, 16});
  const auto sag = [&](int x) { return 32 * x * (length - x) / (length * length); };
  const Ink colors[] = {red, gold, blue, plaster, pink};
  for (int x = 0; x < length; ++x) {
    canvas.dot(x, sag(x), wood);
    if (x % 8 == 3 && x + 6 < length) {
      const Ink flag = colors[x / 8 % 5];
      canvas.stamp({x, sag(x + 2) + 1}, "ab", {flag + 2, flag + 1},
                   {"aaaab", "aaaab", ".aab.", ".aab.", "..b.."});
    }
  }
  return {.frames = {canvas}, .foot = {0, 25}};
}

Model paint_fence() {
  Canvas canvas({16, 14});
  canvas.stamp({0, 0}, "#abs", {wood, wood + 2, wood + 3, shadow},
               {"..##......##....", ".#bb#....#bb#...", "##ba######ba####", "b#ba#bbbb#ba#bbb",
                "##ba######ba####", ".#ba#....#ba#...", "##ba######ba####", "a#ba#aaaa#ba#aaa",
                "##ba######ba####", ".#aa#....#aa#...", "ss##ssssss##ssss", "...sss.....sss.."});
  return {.frames = {canvas}, .foot = {8, 11}, .solid = {-8, -3, 16, 4}};
}

Model paint_barrel() {
  Canvas canvas({16, 18});
  canvas.stamp(
      {1, 1}, "abcst", {wood + 1, wood + 2, wood + 3, stone, stone + 2},
      {"..cccccc..", ".caaaaaac.", ".cabbbbac.", "bbccccccba", "tcbabbabas", "btttsssssa",
       "bcbabbabaa", "bcbabbabaa", "tcbabbabas", "btttsssssa", ".cbabbaba.", "..babbaa.."});
  canvas.outline();
  canvas.ground_shadow({2, 10, 14, 6}, 3);
  return {.frames = {canvas}, .foot = {6, 14}, .solid = {-6, -5, 12, 6}};
}

Model paint_bench() {
  Canvas canvas({30, 18});
  for (const int x : {3, 22}) {
    canvas.box({x, 1, 2, 13}, wood + 1);
  }
  for (const int y : {2, 7, 9}) {
    canvas.box({1, y, 25, 2}, wood + 3);
    canvas.box({1, y + 2, 25, 1}, wood + 2);
  }
  canvas.outline();
  canvas.ground_shadow({2, 11, 28, 6}, 2);
  return {.frames = {canvas}, .foot = {13, 15}, .solid = {-13, -6, 26, 7}};
}

Model paint_cat() {
  Model cat = {.foot = {6, 12}};
  for (const int swish : {0, 1}) {
    Canvas canvas({16, 15});
    canvas.stamp({1, 1}, "ab#wp", {gold + 1, red + 3, ink, plaster + 3, pink + 1},
                 {"b.....b", "bb...bb", "bbababb", "b#bbb#b", "bbwpwbb", ".bwwwb.", ".bwwwba",
                  "bbbwbbba", "bbbabbaa", "bwwawwaa"});
    canvas.stamp(
        {9, 5}, "bw", {red + 3, plaster + 3},
        {swish == 0 ? ".w." : "...w", swish == 0 ? ".b." : "..b", "..b", "..b", ".bb", "bb"});
    canvas.outline();
    canvas.ground_shadow({1, 10, 12, 4}, 2);
    cat.frames.push_back(canvas);
  }
  return cat;
}

Model paint_duck() {
  Model duck = {.foot = {6, 10}};
  for (const int dip : {0, 1}) {
    Canvas canvas({15, 12});
    canvas.stamp({1, 1 + dip}, "wgo#", {white, plaster + 1, gold + 2, ink},
                 {"..www......", "..#ww......", "oowww.....w", "...ww.wwwww", "..wwwwgggww",
                  "..wwwwwwww.", dip == 0 ? "...gggggg.." : ""});
    canvas.outline(water);
    canvas.box({2 - dip, 9, 11 + 2 * dip, 1}, water + 2);
    duck.frames.push_back(canvas);
  }
  return duck;
}

}  // namespace town
