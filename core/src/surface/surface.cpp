#include <softblit/core/surface.hpp>

#include <algorithm>
#include <string>
#include <utility>

#include <softblit/core/error.hpp>

#include "surface/layout.hpp"

namespace softblit {

Surface::Surface(Size size, Format format, Palette palette) {
  detail::check_size(size);
  constexpr std::size_t cache_line = 64;
  const std::ptrdiff_t stride = (detail::row_bytes(size.w, format) + 3) / 4 * 4;
  const std::uint64_t bytes = static_cast<std::uint64_t>(stride) * size.h;

  // calloc leaves large blocks to the system, which zeroes a page only when it is first touched.
  std::size_t space = static_cast<std::size_t>(bytes) + cache_line;
  memory_.reset(bytes < PTRDIFF_MAX ? std::calloc(space, 1) : nullptr);
  if (memory_ == nullptr) {
    throw Error("size " + std::to_string(size.w) + "x" + std::to_string(size.h) +
                ": out of memory for " + std::to_string(bytes) + " bytes of pixels");
  }
  void* pixels = memory_.get();
  std::align(cache_line, static_cast<std::size_t>(bytes), pixels, space);
  view_ = MutView(pixels, size, stride, format, std::move(palette));
}

Surface::Surface(const View& source) : Surface(source.size(), source.format(), source.palette()) {
  for (int y = 0; y < height(); ++y) {
    std::ranges::copy(source.row(y), row(y).begin());
  }
}

Surface::Surface(Surface&& other) noexcept
    : memory_(std::move(other.memory_)), view_(std::exchange(other.view_, {})) {}

Surface& Surface::operator=(Surface other) noexcept {
  std::swap(memory_, other.memory_);
  std::swap(view_, other.view_);
  return *this;
}

void Surface::set_palette(Palette palette) {
  view_ = MutView(data(), size(), stride(), format(), std::move(palette));
}

}  // namespace softblit
