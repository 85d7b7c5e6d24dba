#include "compare/perception.hpp"

namespace softblit::detail {
namespace {

/// Channels in 255ths of a level.
struct Rgb {
  std::int64_t r;
  std::int64_t g;
  std::int64_t b;

  Rgb operator-(Rgb other) const { return {r - other.r, g - other.g, b - other.b}; }

  // In thousandths.
  constexpr std::int64_t y() const { return 299 * r + 587 * g + 114 * b; }
  constexpr std::int64_t i() const { return 596 * r - 274 * g - 322 * b; }
  constexpr std::int64_t q() const { return 211 * r - 522 * g + 311 * b; }
};

Rgb on_background(Bgra pixel, int grey) {
  const Color c = unpack(pixel);
  const int behind = grey * (255 - c.a);
  return {c.r * c.a + behind, c.g * c.a + behind, c.b * c.a + behind};
}

/// Scaled down until a double holds it exactly.
constexpr std::int64_t squared_distance(Rgb d) {
  return (505 * d.y() * d.y() + 299 * d.i() * d.i() + 196 * d.q() * d.q()) >> 10;
}

/// From red to cyan.
constexpr std::int64_t greatest_distance = squared_distance({255 * 255, -255 * 255, -255 * 255});

/// Calls `visit` with each neighbour and its place. Returns how many of them `visit` accepted,
/// with the picture's border counting as one more.
template <class Visit>
int count_neighbours(NearbyRows& picture, Point at, Visit visit) {
  const Rect block = intersect({at.x - 1, at.y - 1, 3, 3}, picture.view().bounds());
  int count = block.size() == Size{3, 3} ? 0 : 1;
  for (int y = block.y; y < block.bottom(); ++y) {
    const Bgra* row = picture[y];
    for (int x = block.x; x < block.right(); ++x) {
      count += Point{x, y} != at && visit(row[x], Point{x, y}) ? 1 : 0;
    }
  }
  return count;
}

/// A pixel with this many neighbours like itself lies in a flat area.
constexpr int flat_neighbours = 3;

}  // namespace

Perception::Perception(double threshold, bool ignore_alpha)
    : limit_(static_cast<std::int64_t>(static_cast<double>(greatest_distance) * threshold *
                                       threshold)),
      forced_(ignore_alpha ? alpha_bits : 0) {}

bool Perception::looks_different(Bgra a, Bgra b) const {
  a |= forced_;
  b |= forced_;
  const auto differs_on = [&](int grey) {
    return squared_distance(on_background(a, grey) - on_background(b, grey)) > limit_;
  };
  return differs_on(255) || ((a ^ b) > color_bits && differs_on(0));
}

bool Perception::is_antialiased(NearbyRows& a, NearbyRows& b, Point at) const {
  return is_step(a, b, at) || is_step(b, a, at);
}

bool Perception::is_step(NearbyRows& picture, NearbyRows& other, Point at) const {
  // On mid-grey, both white and black art show their edges against transparency.
  const auto brightness = [&](Bgra pixel) { return on_background(pixel | forced_, 128).y(); };
  struct Extreme {
    std::int64_t brightness;
    Point at;
  };
  const std::int64_t own = brightness(picture[at.y][at.x]);
  Extreme darkest = {own, at};
  Extreme brightest = {own, at};
  const int alike = count_neighbours(picture, at, [&](Bgra pixel, Point place) {
    const Extreme neighbour = {brightness(pixel), place};
    darkest = neighbour.brightness < darkest.brightness ? neighbour : darkest;
    brightest = neighbour.brightness > brightest.brightness ? neighbour : brightest;
    return neighbour.brightness == own;
  });
  if (alike >= flat_neighbours || darkest.at == at || brightest.at == at) {
    return false;
  }
  const auto flat_in_both = [&](Point place) {
    return is_flat(picture, place) && is_flat(other, place);
  };
  return flat_in_both(darkest.at) || flat_in_both(brightest.at);
}

bool Perception::is_flat(NearbyRows& picture, Point at) const {
  const auto visible = [&](Bgra pixel) {
    return (pixel | forced_) > color_bits ? pixel | forced_ : 0;
  };
  const Bgra own = visible(picture[at.y][at.x]);
  return count_neighbours(picture, at, [&](Bgra pixel, Point /*place*/) {
           return visible(pixel) == own;
         }) >= flat_neighbours;
}

}  // namespace softblit::detail
