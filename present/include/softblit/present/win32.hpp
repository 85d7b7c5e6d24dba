// softblit inside an existing Win32 or MFC program. It is defined only on Windows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <softblit/core/surface.hpp>
#include <softblit/present/presenter.hpp>

// What <windows.h> makes HWND, HDC, HBITMAP and HMODULE point to.
// NOLINTBEGIN(bugprone-reserved-identifier)
struct HWND__;
struct HDC__;
struct HBITMAP__;
struct HINSTANCE__;
// NOLINTEND(bugprone-reserved-identifier)

namespace softblit {

namespace detail {
class ClientArea;
}

namespace win32 {

/// Shows `frame` on any device context, with its top left corner at `at`: all of it, or only
/// `damage`. A pixel with alpha looks as it would over black.
void present(HDC__* dc, Point at, const View& frame);
void present(HDC__* dc, Point at, const View& frame, std::span<const Rect> damage);

struct EmbedOptions {
  /// A fixed size for the frames, which are then centred at the largest whole-number scale that
  /// fits. Without one, the size follows the window's.
  std::optional<Size> size = {};
  /// The scale of frames that follow the window.
  int scale = 1;
  /// As in PresenterOptions.
  bool borrow_frames = false;
};

/// Presents in the client area of a window that the host owns, and that must outlive it.
/// It never pumps messages, subclasses the window, or changes DPI or timer settings. So it cannot
/// `wait`, which throws Error, and the host's own loop and timers drive the frames.
class EmbeddedPresenter final : public Presenter {
 public:
  /// Throws Error if `window` is not one, or for a size or scale out of range.
  explicit EmbeddedPresenter(HWND__* window, const EmbedOptions& options = {});
  ~EmbeddedPresenter() override;

  std::string_view name() const override { return "embedded"; }
  Size size() const override;

  /// The event that one of the window's messages stands for, if any. Pass it every message, and
  /// `held`, `mouse` and `size` stay up to date. The message is still the host's to handle.
  std::optional<Event> translate(unsigned message, std::uintptr_t wparam, std::intptr_t lparam);

  /// For WM_PAINT: covers the client area with the last frame, and black around it.
  void paint(HDC__* dc);

 private:
  void show(const View& frame, std::span<const Rect> damage) override;
  void collect(Duration timeout) override;

  std::unique_ptr<detail::ClientArea> client_;
};

struct DeleteBitmap {
  void operator()(HBITMAP__* bitmap) const;
};

/// An owned HBITMAP.
using Bitmap = std::unique_ptr<HBITMAP__, DeleteBitmap>;

/// The pixels of an 8-bit, 565, 24-bit or 32-bit DIB section, top row first, once GDI has finished
/// drawing on them. GDI does not record what a fourth byte means, so `format_32` says.
/// Make the view before selecting the bitmap into a device context.
/// Throws Error for any other bitmap.
MutView view_dib_section(HBITMAP__* bitmap, Format format_32 = Format::bgrx32);

/// A copy of any bitmap: of a DIB section that can be viewed in its own format, and of others in
/// bgrx32. It should not be selected into a device context. Throws Error if it is not a bitmap.
Surface copy_from_bitmap(HBITMAP__* bitmap, Format format_32 = Format::bgrx32);

/// Copies `source` to the top left of any bitmap that is not selected into a device context.
/// Throws Error if it cannot.
void copy_to_bitmap(HBITMAP__* bitmap, const View& source);

/// A new 32-bit DIB section that holds `source` premultiplied, as AlphaBlend wants it.
/// Throws Error if GDI refuses.
Bitmap make_bitmap(const View& source);

/// The picture in a BITMAP resource. `name` may come from MAKEINTRESOURCEW, and a null `module` is
/// the program. Throws Error if there is no such resource.
Surface load_bitmap_resource(HINSTANCE__* module, const wchar_t* name);

/// The bytes of a resource, valid while the module is loaded: give a PNG's to load_image.
/// A null `type` is RCDATA. Throws Error if there is no such resource.
std::span<const std::byte> resource_bytes(HINSTANCE__* module, const wchar_t* name,
                                          const wchar_t* type = nullptr);

}  // namespace win32
}  // namespace softblit
