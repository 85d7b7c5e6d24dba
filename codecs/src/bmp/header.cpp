#include "bmp/header.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string>
#include <vector>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

constexpr std::uint32_t masks_offset = bmp_info_header;

bool is_windows_header(std::uint32_t size) {
  return size == bmp_info_header || size == 52 || size == 56 || size == 108 ||
         size == bmp_v5_header;
}

/// OS/2 2.x lets its 64-byte header stop early.
bool is_known_header(std::uint32_t size) {
  return size == bmp_core_header || is_windows_header(size) || (size >= 16 && size <= 64);
}

/// The info header, with zeros for the fields that its version lacks.
class Fields {
 public:
  explicit Fields(Input& input) {
    input.read(bytes_.data(), 4);
    if (!is_known_header(size())) {
      throw Error("corrupt BMP: no version has a header of " + std::to_string(size()) + " bytes");
    }
    input.read(&bytes_[4], size() - 4);
  }

  std::uint32_t size() const { return at(0, 4); }
  bool is_core() const { return size() == bmp_core_header; }
  std::int64_t width() const { return is_core() ? at(4, 2) : signed_at(4); }
  std::int64_t height() const { return is_core() ? at(6, 2) : signed_at(8); }
  int bits() const { return static_cast<int>(at(is_core() ? 10 : 14, 2)); }
  BmpCompression compression() const { return BmpCompression{at(16, 4)}; }
  std::uint32_t colors_used() const { return at(32, 4); }

  /// The masks that the header is too short for come straight after it.
  BmpMasks read_masks(Input& input, std::uint32_t count) {
    if (const std::uint32_t end = masks_offset + count * 4; size() < end) {
      input.read(&bytes_[size()], end - size());
    }
    return {at(masks_offset, 4), at(masks_offset + 4, 4), at(masks_offset + 8, 4),
            at(masks_offset + 12, 4)};
  }

  /// Windows' clipboard repeats a long header's three colour masks after it.
  void skip_repeated_masks(Input& input) const {
    const auto masks = std::span(bytes_).subspan(masks_offset, 12);
    const auto next = input.peek();
    if (size() > bmp_info_header && compression() == BmpCompression::bit_fields &&
        next.size() > masks.size() && std::equal(masks.begin(), masks.end(), next.begin())) {
      input.skip(masks.size());
    }
  }

 private:
  std::uint32_t at(std::size_t offset, std::size_t count) const {
    return little_endian(std::span(bytes_).subspan(offset, count));
  }
  std::int64_t signed_at(std::size_t offset) const {
    return static_cast<std::int32_t>(at(offset, 4));
  }

  std::array<std::byte, bmp_v5_header> bytes_{};
};

bool has_masks(BmpCompression compression) {
  return compression == BmpCompression::bit_fields ||
         compression == BmpCompression::alpha_bit_fields;
}

void check_encoding(const Fields& fields) {
  const int bits = fields.bits();
  const BmpCompression compression = fields.compression();
  const bool plain_depth = bits == 24 || (bits <= 32 && std::has_single_bit<unsigned>(bits));
  const bool supported =
      (compression == BmpCompression::none && plain_depth) ||
      (compression == BmpCompression::rle8 && bits == 8) ||
      (compression == BmpCompression::rle4 && bits == 4) ||
      (has_masks(compression) && is_windows_header(fields.size()) && plain_depth && bits > 8);
  if (!supported) {
    throw Error("unsupported BMP: compression " +
                std::to_string(static_cast<std::uint32_t>(compression)) + " at " +
                std::to_string(bits) + " bits a pixel");
  }
}

void check_masks(const BmpMasks& masks, int bits) {
  const std::uint32_t colors = masks[0] | masks[1] | masks[2];
  const auto is_one_run = [](std::uint32_t mask) {
    return mask == 0 || std::countl_zero(mask) + std::popcount(mask) + std::countr_zero(mask) == 32;
  };
  if (colors == 0 || static_cast<int>(std::bit_width(colors)) > bits ||
      !std::ranges::all_of(masks, is_one_run)) {
    throw Error("corrupt BMP: its bit masks describe no pixel");
  }
}

BmpMasks read_masks(Input& input, Fields& fields) {
  const int bits = fields.bits();
  if (!has_masks(fields.compression())) {
    return bits == 16 ? BmpMasks{0x7C00, 0x03E0, 0x001F, 0} : bgrx32_masks;
  }
  BmpMasks masks =
      fields.read_masks(input, fields.compression() == BmpCompression::bit_fields ? 3 : 4);
  check_masks(masks, bits);
  // Some programs leave a 32-bit alpha mask in the header of shorter pixels.
  masks[3] &= UINT32_MAX >> (32 - bits);
  return masks;
}

Palette read_palette(Input& input, std::uint64_t count, std::size_t entry_bytes) {
  if (count == 0) {
    throw Error("corrupt BMP: it has no colour table");
  }
  std::vector<Color> colors(static_cast<std::size_t>(count));
  for (Color& color : colors) {
    std::uint8_t entry[4];
    input.read(entry, entry_bytes);
    color = {entry[2], entry[1], entry[0]};
  }
  return Palette(colors);
}

/// Without `pixel_offset`, the pixels follow the colour table.
BmpHeader read_header(Input& input, std::optional<std::uint64_t> pixel_offset,
                      const LoadOptions& options) {
  Fields fields(input);
  check_encoding(fields);
  BmpHeader header;
  header.size = checked_size(fields.width(), std::abs(fields.height()), options);
  header.top_down = fields.height() < 0;
  header.bits = fields.bits();
  header.compression = fields.compression();
  header.masks = read_masks(input, fields);
  if (!pixel_offset) {
    fields.skip_repeated_masks(input);
  }

  const std::size_t entry_bytes = fields.is_core() ? 3 : 4;
  const std::uint64_t indices = header.bits <= 8 ? 1 << header.bits : 0;
  const std::uint64_t entries = fields.colors_used() != 0 ? fields.colors_used() : indices;
  const std::uint64_t pixels = pixel_offset.value_or(input.position() + entries * entry_bytes);
  if (pixels < input.position()) {
    throw Error("corrupt BMP: its pixels start inside its header");
  }
  if (indices > 0) {
    const std::uint64_t room = (pixels - input.position()) / entry_bytes;
    header.palette = read_palette(input, std::min({entries, indices, room}), entry_bytes);
  }
  input.skip(pixels - input.position());
  return header;
}

}  // namespace

bool is_packed_dib(std::span<const std::byte> start) {
  if (start.size() < 16) {
    return false;
  }
  const std::uint32_t size = little_endian(start.first(4));
  const std::uint32_t planes = little_endian(start.subspan(size == bmp_core_header ? 8 : 12, 2));
  return is_known_header(size) && planes == 1;
}

BmpHeader read_bmp_header(Input& input, const LoadOptions& options) {
  std::array<std::byte, bmp_file_header> start{};
  input.read(start.data(), start.size());
  return read_header(input, little_endian(std::span(start).last(4)), options);
}

BmpHeader read_dib_header(Input& input, const LoadOptions& options) {
  return read_header(input, std::nullopt, options);
}

}  // namespace softblit::detail
