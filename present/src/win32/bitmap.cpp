#include <softblit/present/win32.hpp>

#include <algorithm>
#include <vector>

#include <softblit/core/blit.hpp>

#include "presenter/scope_exit.hpp"
#include "win32/dib.hpp"

namespace softblit::win32 {
namespace {

using namespace detail;
using MemoryDc = Owned<HDC, DeleteDC>;

/// The header and the rest are zero unless the bitmap is a DIB section.
DIBSECTION describe(HBITMAP bitmap) {
  DIBSECTION section{};
  if (GetObjectType(bitmap) != OBJ_BITMAP || GetObjectW(bitmap, sizeof section, &section) == 0) {
    throw Error("the HBITMAP is not a bitmap");
  }
  return section;
}

Size size_of(const DIBSECTION& section) {
  return {section.dsBm.bmWidth, section.dsBm.bmHeight};
}

std::optional<Format> format_of(const DIBSECTION& section, Format format_32) {
  if (bytes_per_pixel(format_32) != 4) {
    throw Error("format_32 is " + std::string(to_string(format_32)) + ", which has not 32 bits");
  }
  const bool has_masks = section.dsBmih.biCompression == BI_BITFIELDS;
  const auto masks_are = [&](DWORD red, DWORD green, DWORD blue) {
    return has_masks && std::ranges::equal(section.dsBitfields, std::array{red, green, blue});
  };
  switch (section.dsBmih.biBitCount) {
    case 8:
      return Format::index8;
    case 16:
      return masks_are(0xF800, 0x07E0, 0x001F) ? std::optional(Format::rgb565) : std::nullopt;
    case 24:
      return Format::bgr24;
    case 32:
      return !has_masks || masks_are(0xFF0000, 0xFF00, 0xFF) ? std::optional(format_32)
                                                             : std::nullopt;
    default:
      return std::nullopt;
  }
}

/// Reads the bottom `rows` of a bitmap as `info` describes them, and its palette into `info`.
void read_rows(HBITMAP bitmap, int rows, void* pixels, DibInfo& info) {
  const MemoryDc dc(CreateCompatibleDC(nullptr));
  if (GetDIBits(dc.get(), bitmap, 0, rows, pixels, info.get(), DIB_RGB_COLORS) != rows) {
    throw_last_error("the bitmap cannot be read");
  }
}

// GetDIBColorTable would need the bitmap selected, and it may be in the host's device context.
Palette palette_of(HBITMAP bitmap, Size size) {
  DibInfo info(size, Format::index8);
  read_rows(bitmap, 1, Surface({size.w, 1}, Format::index8).data(), info);
  std::vector<Color> colors;
  for (const DWORD color : info.colors) {
    colors.push_back({LOBYTE(HIWORD(color)), HIBYTE(color), LOBYTE(color)});
  }
  return Palette(colors);
}

// GetObject gives a positive height either way up. So change the first row in memory for a moment,
// and see whether GDI finds the change in the bottom row.
bool is_bottom_up(HBITMAP bitmap, const MutView& memory) {
  DibInfo info({memory.width(), -memory.height()}, memory.format(), memory.palette());
  Surface bottom_row({memory.width(), 1}, memory.format());
  const auto first_byte_of_bottom_row = [&] {
    read_rows(bitmap, 1, bottom_row.data(), info);
    return *bottom_row.data();
  };
  const std::byte before = first_byte_of_bottom_row();
  const auto flip = [&] { *memory.data() = ~*memory.data(); };
  flip();
  const ScopeExit restore(flip);
  return first_byte_of_bottom_row() != before;
}

std::string describe_resource(const wchar_t* name) {
  return "resource " + (IS_INTRESOURCE(name) ? std::to_string(reinterpret_cast<ULONG_PTR>(name))
                                             : '"' + to_utf8(name) + '"');
}

}  // namespace

void DeleteBitmap::operator()(HBITMAP bitmap) const {
  DeleteObject(bitmap);
}

MutView view_dib_section(HBITMAP bitmap, Format format_32) {
  const DIBSECTION section = describe(bitmap);
  const std::optional<Format> format = format_of(section, format_32);
  if (!format) {
    throw Error(
        "the bitmap is not an 8-bit, 565, 24-bit or 32-bit DIB section: copy_from_bitmap reads it");
  }
  GdiFlush();
  const Size size = size_of(section);
  // Some versions of Windows round bmWidthBytes to 2, but the rows are always rounded to 4.
  const std::ptrdiff_t stride = (size.w * bytes_per_pixel(*format) + 3) / 4 * 4;
  const Palette palette = format == Format::index8 ? palette_of(bitmap, size) : Palette();
  MutView memory(section.dsBm.bmBits, size, stride, *format, palette);
  if (is_bottom_up(bitmap, memory)) {
    return {memory.row(size.h - 1).data(), size, -stride, *format, palette};
  }
  return memory;
}

Surface copy_from_bitmap(HBITMAP bitmap, Format format_32) {
  const DIBSECTION section = describe(bitmap);
  const std::optional<Format> format = format_of(section, format_32);
  const Size size = size_of(section);
  Surface copy(size, format.value_or(Format::bgrx32),
               format == Format::index8 ? palette_of(bitmap, size) : Palette());
  DibInfo info(size, copy.format(), copy.palette());
  read_rows(bitmap, size.h, copy.data(), info);
  return copy;
}

void copy_to_bitmap(HBITMAP bitmap, const View& source) {
  describe(bitmap);
  const MemoryDc dc(CreateCompatibleDC(nullptr));
  if (SelectObject(dc.get(), bitmap) == nullptr) {
    throw Error("the bitmap is selected into a device context: present to that instead");
  }
  present(dc.get(), {0, 0}, source);
}

Bitmap make_bitmap(const View& source) {
  DibInfo info(source.size(), Format::bgra32_premul);
  void* pixels = nullptr;
  Bitmap bitmap(CreateDIBSection(nullptr, info.get(), DIB_RGB_COLORS, &pixels, nullptr, 0));
  if (bitmap == nullptr) {
    throw_last_error("no bitmap of " + std::to_string(source.width()) + "x" +
                     std::to_string(source.height()) + " could be made");
  }
  blit(MutView(pixels, source.size(), 4 * source.width(), Format::bgra32_premul), {0, 0}, source,
       {.blend = Blend::copy});
  return bitmap;
}

Surface load_bitmap_resource(HMODULE module, const wchar_t* name) {
  // To LoadImage, a null module means the system's own bitmaps.
  HMODULE from = module != nullptr ? module : GetModuleHandleW(nullptr);
  const Bitmap bitmap(
      static_cast<HBITMAP>(LoadImageW(from, name, IMAGE_BITMAP, 0, 0, LR_CREATEDIBSECTION)));
  if (bitmap == nullptr) {
    throw_last_error("bitmap " + describe_resource(name) + " cannot be loaded");
  }
  return copy_from_bitmap(bitmap.get());
}

std::span<const std::byte> resource_bytes(HMODULE module, const wchar_t* name,
                                          const wchar_t* type) {
  const auto* rcdata = reinterpret_cast<const wchar_t*>(RT_RCDATA);
  HRSRC resource = FindResourceW(module, name, type != nullptr ? type : rcdata);
  HGLOBAL loaded = resource != nullptr ? LoadResource(module, resource) : nullptr;
  if (loaded == nullptr) {
    throw_last_error(describe_resource(name) + " cannot be loaded");
  }
  return {static_cast<const std::byte*>(LockResource(loaded)), SizeofResource(module, resource)};
}

}  // namespace softblit::win32
