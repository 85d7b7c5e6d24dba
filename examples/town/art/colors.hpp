// The one palette that all of the town is painted in.
#pragma once

#include <softblit/core.hpp>

namespace town {

using namespace softblit;

/// Indices into the palette. From `grass` on, each starts a ramp of four shades, darkest first.
// clang-format off
enum Ink : int {
  clear, shadow, ink, white,
  grass = 4, leaf = 8, earth = 12, stone = 16, wood = 20, plaster = 24, red = 28, blue = 32,
  gold = 36, pink = 40, violet = 44, skin = 48, water = 52,
  /// Lights up at night.
  glass = 56,
  /// Not shades, but the four phases of moving water.
  ripple = 60,
};
// clang-format on

inline const Palette& daylight_palette() {
  static const Palette palette = {
      {0, 0, 0, 0},    {24, 24, 64, 72}, {46, 32, 50},    {255, 255, 255},  //
      {50, 108, 70},   {82, 146, 70},    {108, 170, 74},  {152, 198, 90},   // grass
      {26, 66, 62},    {36, 100, 68},    {62, 138, 70},   {124, 182, 78},   // leaf
      {142, 102, 74},  {190, 148, 98},   {216, 180, 122}, {236, 210, 154},  // earth
      {84, 80, 106},   {136, 128, 140},  {172, 164, 164}, {204, 196, 186},  // stone
      {72, 44, 48},    {112, 68, 54},    {156, 102, 62},  {198, 146, 88},   // wood
      {170, 146, 138}, {212, 190, 166},  {240, 224, 192}, {255, 248, 228},  // plaster
      {114, 40, 56},   {166, 56, 56},    {208, 88, 66},   {236, 134, 90},   // red
      {42, 52, 98},    {56, 84, 142},    {76, 120, 178},  {122, 168, 212},  // blue
      {152, 96, 48},   {204, 146, 58},   {238, 190, 78},  {255, 228, 138},  // gold
      {148, 72, 120},  {206, 110, 150},  {240, 156, 180}, {255, 208, 214},  // pink
      {58, 40, 94},    {94, 60, 140},    {136, 92, 182},  {180, 140, 216},  // violet
      {156, 94, 74},   {214, 144, 110},  {248, 196, 154}, {255, 222, 186},  // skin
      {42, 94, 156},   {56, 130, 188},   {96, 174, 214},  {200, 236, 244},  // water
      {54, 68, 108},   {86, 124, 164},   {142, 188, 214}, {212, 234, 240},  // glass
      {56, 130, 189},  {56, 130, 190},   {56, 130, 191},  {56, 130, 192},   // ripple
  };
  return palette;
}

}  // namespace town
