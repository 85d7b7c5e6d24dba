#include <softblit/core/view.hpp>

#include <cstdint>
#include <cstring>
#include <string>
#include <utility>

#include <softblit/core/error.hpp>

#include "palette/tables.hpp"
#include "surface/layout.hpp"
#include "surface/pixel.hpp"

namespace softblit {

using namespace detail;

void detail::check_size(Size size) {
  if (size.w < 0 || size.h < 0 || size.w > max_side || size.h > max_side) {
    throw Error("size " + std::to_string(size.w) + "x" + std::to_string(size.h) +
                ": each side must be from 0 to " + std::to_string(max_side));
  }
}

View::View(const void* pixels, Size size, std::ptrdiff_t stride, Format format, Palette palette)
    : pixels_(static_cast<const std::byte*>(pixels)),
      stride_(stride),
      size_(size),
      format_(format) {
  check_size(size);
  if (static_cast<std::size_t>(format) >= all_formats.size()) {
    throw Error("format " + std::to_string(static_cast<int>(format)) + " is not a Format");
  }
  const std::ptrdiff_t row = row_bytes(size.w, format);
  if (stride < row && stride > -row) {
    throw Error("stride " + std::to_string(stride) + " is shorter than a row of " +
                std::to_string(size.w) + " " + std::string(to_string(format)) + " pixels (" +
                std::to_string(row) + " bytes)");
  }
  const std::ptrdiff_t longest = PTRDIFF_MAX / std::max(size.h, 1);
  if (stride > longest || stride < -longest) {
    throw Error("stride " + std::to_string(stride) + " is too long for " + std::to_string(size.h) +
                " rows to fit in memory");
  }
  if (pixels == nullptr && !size.empty()) {
    throw Error("the pointer to a view's pixels is null");
  }
  if (format == Format::index8) {
    palette_ = std::move(palette);
    if (palette_.empty()) {
      palette_ = Palette::standard();
    }
  }
}

std::span<const std::byte> View::row(int y) const {
  if (y < 0 || y >= size_.h) {
    throw Error("row " + std::to_string(y) + " is outside a view of " + std::to_string(size_.h) +
                " rows");
  }
  if (empty()) {
    return {};
  }
  return {address(*this, {0, y}), static_cast<std::size_t>(row_bytes(size_.w, format_))};
}

View View::sub(Rect area) const {
  const Rect inside = intersect(area, bounds());
  View part = *this;
  part.pixels_ = address(*this, inside.position());
  part.size_ = inside.size();
  part.origin_ = {origin_.x + inside.x, origin_.y + inside.y};
  return part;
}

Color View::pixel(Point at) const {
  if (!bounds().contains(at)) {
    return {0, 0, 0, 0};
  }
  std::uint32_t raw = 0;
  std::memcpy(&raw, address(*this, at), bytes_per_pixel(format_));
  return format_ == Format::index8 ? palette_[raw] : decode(raw, format_);
}

MutView::MutView(void* pixels, Size size, std::ptrdiff_t stride, Format format, Palette palette)
    : View(pixels, size, stride, format, std::move(palette)) {}

MutView::MutView(View writable) : View(std::move(writable)) {}

std::span<std::byte> MutView::row(int y) const {
  const std::span<const std::byte> bytes = View::row(y);
  return {const_cast<std::byte*>(bytes.data()), bytes.size()};
}

MutView MutView::sub(Rect area) const {
  return MutView(View::sub(area));
}

MutView MutView::with_origin(Point origin) const {
  // Within this range no sum of positions overflows, and a multiple of it moves no pattern.
  constexpr int range = 1 << 30;
  MutView placed = *this;
  placed.origin_ = {origin.x & (range - 1), origin.y & (range - 1)};
  return placed;
}

void MutView::set_pixel(Point at, Color color) const {
  if (!bounds().contains(at)) {
    return;
  }
  const std::uint32_t raw =
      format() == Format::index8 ? palette().tables()->index_for(color) : encode(color, format());
  std::memcpy(address(*this, at), &raw, bytes_per_pixel(format()));
}

}  // namespace softblit
