// Trees, bushes and flowers.
#include <cstdlib>

#include "art.hpp"

namespace town {
namespace {

/// A ragged ball of leaves, lit from the upper left. `light` brightens or darkens all of it.
void paint_clump(Canvas& canvas, Point middle, int radius, Ink ramp, int light) {
  const Point corner = middle - Point{radius + 1, radius + 1};
  canvas.paint({corner.x, corner.y, 2 * radius + 3, 2 * radius + 3}, [&](int x, int y) -> int {
    const int dx = x - radius - 1;
    const int dy = y - radius - 1;
    const int row = (corner.y + y) / 2;
    const int leaves = noise((corner.x + x + row) / 3, row, 7) - 3;
    if (dx * dx + dy * dy > radius * radius + leaves * radius / 3) {
      return clear;
    }
    const int brightness = 20 + light + 2 * leaves / 3 - (4 * dx + 9 * dy) / radius;
    return shade(ramp, brightness / 9);
  });
}

}  // namespace

Model paint_tree(Ink foliage, int seed) {
  Canvas canvas({52, 58});
  canvas.stamp({19, 36}, "abc", {wood, wood + 1, wood + 2},
               {"..aaaaaaa...", "..aaaaaaa...", "...aaaaaa...", "...aaaaaa...", "...baaaaa...",
                "...bbabaa...", "...cbbbba...", "...cbabba...", "...cbabba...", "...cbbbba...",
                "...cbbaba...", "..ccbbaba...", "..cbbbbbba..", ".cbbabbabba.", "cb..abba..ba"});
  struct Clump {
    Point middle;
    int radius;
    int light;
  };
  // From the shaded underside up to the crown.
  const Clump clumps[] = {{{25, 29}, 10, -9}, {{37, 29}, 8, -7}, {{13, 29}, 8, -4},
                          {{37, 19}, 9, -3},  {{12, 19}, 8, 1},  {{25, 23}, 9, -2},
                          {{30, 12}, 8, 1},   {{20, 12}, 9, 4}};
  for (const Clump& clump : clumps) {
    const Point nudge = {noise(seed, clump.middle.x, 3) - 1, noise(clump.light, seed, 3) - 1};
    paint_clump(canvas, clump.middle + nudge, clump.radius, foliage, clump.light);
  }
  canvas.outline(foliage == leaf ? ink : foliage);
  canvas.ground_shadow({10, 43, 38, 14}, 7);
  return {.frames = {canvas}, .foot = {25, 51}, .solid = {-6, -5, 12, 6}};
}

Model paint_pine() {
  Canvas canvas({38, 58});
  canvas.box({15, 44, 5, 8}, wood + 1);
  canvas.box({18, 44, 2, 8}, wood);
  for (int tier = 3; tier >= 0; --tier) {
    const int half_width = 7 + 3 * tier;
    const int height = 14 + tier;
    canvas.paint({17 - half_width, 1 + 9 * tier, 2 * half_width + 1, height + 3},
                 [&](int x, int y) -> int {
                   const int dx = x - half_width;
                   const int hem = height + 2 - std::abs(dx) / 4 - std::abs(x % 4 - 2);
                   if (std::abs(dx) * height > y * half_width + 4 || y > hem) {
                     return clear;
                   }
                   const int under_tier = tier > 0 && y < 9 ? -1 : 0;
                   const int side = dx + noise(x, y / 3, 4) - 2;
                   return shade(leaf, y == hem ? 0 : under_tier + (side < -1 ? 2 : 1));
                 });
  }
  canvas.outline();
  canvas.ground_shadow({6, 45, 28, 11}, 5);
  return {.frames = {canvas}, .foot = {17, 52}, .solid = {-6, -5, 12, 6}};
}

Model paint_bush(Ink blossom) {
  Canvas canvas({26, 20});
  paint_clump(canvas, {16, 11}, 5, leaf, -1);
  paint_clump(canvas, {7, 11}, 5, leaf, 1);
  paint_clump(canvas, {11, 8}, 6, leaf, 4);
  for (const Point at : {Point{5, 9}, {9, 4}, {14, 6}, {11, 10}, {17, 11}}) {
    canvas.stamp(at, "ab", {blossom + 3, blossom + 2}, {"ab", "bb"});
  }
  canvas.outline(leaf);
  canvas.ground_shadow({4, 12, 22, 8}, 4);
  return {.frames = {canvas}, .foot = {12, 17}, .solid = {-9, -5, 18, 6}};
}

Model paint_flowers(Ink petals) {
  Canvas canvas({16, 13});
  for (const Point at : {Point{1, 2}, {7, 0}, {12, 4}, {5, 7}}) {
    canvas.stamp(at, "pPyg", {petals + 2, petals + 3, gold + 1, grass},
                 {".P.", "Pyp", ".p.", "gg.", ".g."});
  }
  return {.frames = {canvas}, .foot = {8, 12}, .flat = true};
}

Model paint_cabbage() {
  Canvas canvas({11, 9});
  canvas.stamp({1, 1}, "abc", {leaf + 2, leaf + 3, grass + 3},
               {"..bccb..", ".abccba.", "babbbbab", "abaaaaba", ".aabbaa."});
  canvas.outline(leaf + 1);
  canvas.ground_shadow({2, 4, 9, 4}, 2);
  return {.frames = {canvas}, .foot = {5, 6}};
}

}  // namespace town
