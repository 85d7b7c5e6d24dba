#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

#include <softblit/core/view.hpp>

namespace softblit {

/// Owned pixels. A copy has pixels of its own; a move keeps views of them valid.
/// The accessors are those of View and MutView.
class Surface {
 public:
  /// No pixels.
  Surface() = default;

  /// Zeroed pixels, in rows that are 4-byte aligned or better. Only index8 uses the palette.
  /// Throws Error for a side outside 0 to 65,535, or if the memory cannot be had.
  Surface(Size size, Format format, Palette palette = {});

  /// A copy of `source`, with its format and palette.
  explicit Surface(const View& source);

  Surface(const Surface& other) : Surface(other.view()) {}
  Surface(Surface&& other) noexcept;
  Surface& operator=(Surface other) noexcept;
  ~Surface() = default;

  const View& view() const { return view_; }
  const MutView& view() { return view_; }
  operator const View&() const { return view_; }
  operator const MutView&() { return view_; }

  Size size() const { return view_.size(); }
  int width() const { return view_.width(); }
  int height() const { return view_.height(); }
  Rect bounds() const { return view_.bounds(); }
  bool empty() const { return view_.empty(); }
  Format format() const { return view_.format(); }
  std::ptrdiff_t stride() const { return view_.stride(); }
  const Palette& palette() const { return view_.palette(); }

  const std::byte* data() const { return view_.data(); }
  std::byte* data() { return view_.data(); }
  std::span<const std::byte> row(int y) const { return view_.row(y); }
  std::span<std::byte> row(int y) { return view_.row(y); }
  View sub(Rect area) const { return view().sub(area); }
  MutView sub(Rect area) { return view_.sub(area); }

  Color pixel(Point at) const { return view_.pixel(at); }
  void set_pixel(Point at, Color color) { view_.set_pixel(at, color); }

  /// Gives the same indices other colours. Views taken earlier keep the old palette.
  void set_palette(Palette palette);

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> memory_;
  MutView view_;
};

}  // namespace softblit
