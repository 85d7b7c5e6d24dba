#include "pictures.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

namespace softblit::bench {

Surface make_screenshot(Size size, Format format) {
  std::mt19937 random(1);
  const auto between = [&](int low, int high) {
    return static_cast<std::uint8_t>(low + random() % (high - low + 1));
  };
  Surface screen(size, Format::bgrx32);
  fill(screen, screen.bounds(), {236, 238, 242});
  constexpr Size card = {320, 180};
  for (int y = 8; y < size.h; y += card.h) {
    for (int x = 8; x < size.w; x += card.w) {
      const Color accent = {between(0, 200), between(0, 200), between(80, 255)};
      fill_rounded_rect(screen, {x, y, card.w - 16, card.h - 16}, 10, {255, 255, 255},
                        {.antialias = true});
      fill_circle(screen, {x + 32, y + 32}, 20, accent, {.antialias = true});
      fill_gradient(screen, {x + 64, y + 20, 220, 24},
                    {{x + 64, y}, {x + 284, y}, accent, {255, 255, 255}});
      std::string words;
      while (words.size() < 120) {
        words += between(0, 5) == 0 ? ' ' : static_cast<char>(between('a', 'z'));
      }
      draw_text(screen, {x + 12, y + 64}, words, {.color = {40, 40, 50}, .wrap_width = 280});
    }
  }
  return convert(screen, format);
}

Surface make_photo(Size size, Format format) {
  std::mt19937 random(2);
  Surface photo(size, Format::rgb24);
  for (int y = 0; y < size.h; ++y) {
    const std::span<std::byte> row = photo.row(y);
    for (int i = 0; i < size.w * 3; ++i) {
      const int x = i / 3;
      const double wave = std::sin(x / (61.0 + i % 3 * 17) + y / 143.0) * std::cos(y / 97.0);
      row[i] = static_cast<std::byte>(static_cast<int>(125 + 110 * wave) + random() % 6);
    }
  }
  return convert(photo, format);
}

}  // namespace softblit::bench
