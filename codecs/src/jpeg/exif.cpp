#include "jpeg/exif.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace softblit::detail {
namespace {

/// EXIF is laid out as a TIFF file, in either byte order.
struct Tiff {
  std::string_view bytes;

  /// A number of up to four bytes, or 0 if they are not all there.
  std::uint32_t number(std::uint64_t offset, std::size_t size) const {
    if (offset + size > bytes.size()) {
      return 0;
    }
    const std::string_view digits = bytes.substr(static_cast<std::size_t>(offset), size);
    const bool high_first = bytes.starts_with("MM");
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) {
      value = value << 8 | static_cast<std::uint8_t>(digits[high_first ? i : size - 1 - i]);
    }
    return value;
  }
};

/// The value of the orientation tag in the first directory, which is the main picture's, or 0.
std::uint32_t orientation_tag(const Tiff& tiff) {
  constexpr std::uint32_t tiff_magic = 42;
  constexpr std::uint32_t orientation = 0x0112;
  constexpr std::uint32_t long_type = 4;
  constexpr std::uint64_t entry_bytes = 12;
  if (tiff.number(2, 2) != tiff_magic) {
    return 0;
  }
  const std::uint64_t directory = tiff.number(4, 4);
  const std::uint64_t end = directory + 2 + tiff.number(directory, 2) * entry_bytes;
  for (std::uint64_t entry = directory + 2; entry < end && entry < tiff.bytes.size();
       entry += entry_bytes) {
    if (tiff.number(entry, 2) == orientation) {
      // It should be a SHORT, but some programs write a LONG.
      return tiff.number(entry + 8, tiff.number(entry + 2, 2) == long_type ? 4 : 2);
    }
  }
  return 0;
}

}  // namespace

std::optional<Orient> exif_orient(std::span<const std::byte> segment) {
  constexpr std::string_view signature("Exif\0\0", 6);
  const std::string_view bytes(reinterpret_cast<const char*>(segment.data()), segment.size());
  if (!bytes.starts_with(signature)) {
    return std::nullopt;
  }
  // For the values from 1 up.
  constexpr std::array orients = {
      Orient::none,      Orient::flip_x,    Orient::rotate_180, Orient::flip_y,
      Orient::transpose, Orient::rotate_cw, Orient::transverse, Orient::rotate_ccw,
  };
  const std::uint32_t value = orientation_tag({bytes.substr(signature.size())});
  return value >= 1 && value <= orients.size() ? std::optional(orients[value - 1]) : std::nullopt;
}

}  // namespace softblit::detail
