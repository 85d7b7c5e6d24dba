#include <algorithm>
#include <string>
#include <vector>

#include <softblit/core/effects.hpp>
#include <softblit/core/error.hpp>

namespace softblit {

Palette cycled(const Palette& palette, int first, int count, int steps) {
  const auto size = static_cast<int>(palette.size());
  if (first < 0 || count < 1 || count > size - first) {
    throw Error("cannot cycle " + std::to_string(count) + " entries from " + std::to_string(first) +
                " in a palette of " + std::to_string(size));
  }
  std::vector<Color> colors(palette.begin(), palette.end());
  const auto end = colors.begin() + first + count;
  std::rotate(end - count, end - (steps % count + count) % count, end);
  return Palette(colors);
}

}  // namespace softblit
