#include "bmp/encoder.hpp"

#include <algorithm>
#include <vector>

#include "bmp/header.hpp"
#include "image/pixels.hpp"
#include "io/errors.hpp"

namespace softblit::detail {
namespace {

Format stored_format(const View& image) {
  const Format format = image.format();
  const Palette& palette = image.palette();
  if (format == Format::index8 &&
      std::ranges::all_of(palette, [](Color color) { return color.a == 255; })) {
    return format;
  }
  return has_alpha(format)              ? Format::bgra32
         : bytes_per_pixel(format) == 2 ? Format::rgb565
                                        : Format::bgr24;
}

/// All that comes before the pixels but the signature, as 32-bit words.
std::vector<std::uint32_t> headers_for(const View& image, Format format) {
  const std::uint32_t bits = bytes_per_pixel(format) * 8;
  const std::uint64_t pixel_bytes =
      std::uint64_t{bmp_row_bytes(image.width(), bits)} * image.height();
  const bool masked = format == Format::bgra32 || format == Format::rgb565;
  const auto colors = format == Format::index8 ? covering_colors(image) : std::vector<Color>();
  constexpr std::uint32_t dots_per_metre = 3780;

  std::vector<std::uint32_t> info = {
      format == Format::bgra32 ? bmp_v5_header : bmp_info_header,
      static_cast<std::uint32_t>(image.width()),
      static_cast<std::uint32_t>(image.height()),
      bits << 16 | 1,  // One plane.
      static_cast<std::uint32_t>(masked ? BmpCompression::bit_fields : BmpCompression::none),
      static_cast<std::uint32_t>(pixel_bytes),
      dots_per_metre,
      dots_per_metre,
      static_cast<std::uint32_t>(colors.size()),
      0,  // Every colour is important.
  };
  if (format == Format::bgra32) {
    constexpr std::uint32_t srgb = 0x73524742;
    constexpr std::uint32_t perceptual_intent = 4;
    info.insert(info.end(), bgra32_masks.begin(), bgra32_masks.end());
    info.push_back(srgb);
    info.resize(bmp_v5_header / 4);
    info[27] = perceptual_intent;
  } else if (format == Format::rgb565) {
    info.insert(info.end(), rgb565_masks.begin(), rgb565_masks.end() - 1);
  }
  for (const Color color : colors) {
    info.push_back(color.r << 16 | color.g << 8 | color.b);
  }

  const auto pixel_offset = static_cast<std::uint32_t>(bmp_file_header + info.size() * 4);
  if (pixel_offset + pixel_bytes > UINT32_MAX) {
    throw Error("too large: " + to_text(image.size()) + " is over BMP's limit of 4 GiB");
  }
  info.insert(info.begin(),
              {static_cast<std::uint32_t>(pixel_offset + pixel_bytes), 0, pixel_offset});
  return info;
}

}  // namespace

void encode_bmp(Output& output, const View& image, const SaveOptions& /*options*/) {
  const Format format = stored_format(image);
  // Like the rest of softblit, this counts on a little-endian CPU.
  const std::vector<std::uint32_t> headers = headers_for(image, format);
  output.write("BM", 2);
  output.write(headers.data(), headers.size() * 4);

  RowsAs rows(image, format);
  for (int y = image.height() - 1; y >= 0; --y) {
    constexpr std::byte padding[3] = {};
    const std::span<const std::byte> row = rows[y];
    output.write(row.data(), row.size());
    output.write(padding, (4 - row.size() % 4) % 4);
  }
}

}  // namespace softblit::detail
