#pragma once

#include <cstddef>
#include <span>

#include <softblit/core/color.hpp>
#include <softblit/core/format.hpp>
#include <softblit/core/geometry.hpp>
#include <softblit/core/palette.hpp>

namespace softblit {

/// Borrowed pixels to read. The memory must outlive the view; the palette need not.
class View {
 public:
  /// No pixels.
  View() = default;

  /// `pixels` is the top row, and `stride` the distance in bytes from one row to the next. It may
  /// be negative, and neither needs any alignment. Only index8 uses the palette.
  /// Throws Error for a side outside 0 to 65,535, a stride shorter than a row, or a null pointer.
  View(const void* pixels, Size size, std::ptrdiff_t stride, Format format, Palette palette = {});

  Size size() const { return size_; }
  int width() const { return size_.w; }
  int height() const { return size_.h; }
  Rect bounds() const { return {0, 0, size_.w, size_.h}; }
  bool empty() const { return size_.empty(); }
  Format format() const { return format_; }
  std::ptrdiff_t stride() const { return stride_; }
  const Palette& palette() const { return palette_; }

  /// The top left pixel.
  const std::byte* data() const { return pixels_; }

  /// Where the top left pixel lies in the root surface. It places the dither pattern.
  Point origin() const { return origin_; }

  /// The bytes of one row, without padding. Throws Error if there is no such row.
  std::span<const std::byte> row(int y) const;

  /// The same pixels, from the part of `area` that is inside this view.
  View sub(Rect area) const;

  /// The colour at `at`, or transparent black outside the view.
  Color pixel(Point at) const;

 private:
  friend class MutView;

  const std::byte* pixels_ = nullptr;
  std::ptrdiff_t stride_ = 0;
  Size size_;
  Point origin_;
  Format format_ = Format::bgra32;
  Palette palette_;
};

/// Borrowed pixels to draw on. Like a span, a const MutView still lets its pixels change.
class MutView : public View {
 public:
  MutView() = default;

  /// As View's constructor.
  MutView(void* pixels, Size size, std::ptrdiff_t stride, Format format, Palette palette = {});

  std::byte* data() const { return const_cast<std::byte*>(View::data()); }
  std::span<std::byte> row(int y) const;
  MutView sub(Rect area) const;

  /// Stores `color` as Blend::copy would. Does nothing outside the view.
  void set_pixel(Point at, Color color) const;

  /// The same pixels, as the part of a larger frame that starts at `origin`. Only dither notices.
  MutView with_origin(Point origin) const;

 private:
  explicit MutView(View writable);
};

}  // namespace softblit
