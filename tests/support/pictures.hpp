// Seeded random pictures, and a comparison that says where two pictures differ.
#pragma once

#include <doctest/doctest.h>

#include <iterator>
#include <ostream>
#include <random>
#include <string>

#include <softblit/core.hpp>

namespace softblit {

// doctest would print these as numbers.
inline doctest::String toString(Format format) {
  return to_string(format).data();
}
inline doctest::String toString(Blend blend) {
  return to_string(blend).data();
}

}  // namespace softblit

namespace softblit::test {

/// The same numbers from the same seed, with every standard library.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  bool one_in(int chances) { return between(1, chances) == 1; }

  template <class Range>
  auto pick(const Range& choices) {
    return std::data(choices)[between(0, static_cast<int>(std::size(choices)) - 1)];
  }

  /// Any byte, but 0 and 255 often.
  std::uint8_t channel();
  Color color() { return {channel(), channel(), channel(), channel()}; }

  /// Of any size; opaque, with one transparent entry or with any alphas; often with duplicates.
  Palette palette();

  /// Fills `view` with stretches of noise, and of repeated, opaque and transparent pixels.
  /// Premultiplied pixels are valid, and indices may lie beyond the palette.
  void paint(const MutView& view);

  /// A painted surface. If it is index8, it has a random palette.
  Surface picture(Size size, Format format);

 private:
  std::mt19937 engine_;
};

/// The bytes of one pixel, as a little-endian number.
std::uint32_t raw_pixel(const View& view, Point at);
void set_raw_pixel(const MutView& view, Point at, std::uint32_t raw);

/// Empty if both have the same size, format and bits, x bytes apart. Otherwise it tells of the
/// first difference: `CHECK(difference(actual, expected) == "")`.
std::string difference(const View& actual, const View& expected);

}  // namespace softblit::test
