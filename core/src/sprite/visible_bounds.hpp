#pragma once

#include <algorithm>

#include <softblit/core/blit.hpp>
#include <softblit/core/surface.hpp>

namespace softblit::detail {

/// The smallest rectangle outside which every pixel of `picture` is transparent or keyed.
inline Rect visible_bounds(const View& picture, const std::optional<Key>& key = {}) {
  Surface alphas(picture.size(), Format::alpha8);
  blit(alphas, {0, 0}, picture, {.blend = Blend::copy, .key = key});
  const auto shows = [](std::byte alpha) { return alpha != std::byte{0}; };
  Rect bounds;
  for (int y = 0; y < alphas.height(); ++y) {
    const std::span<const std::byte> row = alphas.row(y);
    const auto left = static_cast<int>(std::ranges::find_if(row, shows) - row.begin());
    const auto right = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
    bounds = left < right ? unite(bounds, {left, y, right - left, 1}) : bounds;
  }
  return bounds;
}

}  // namespace softblit::detail
