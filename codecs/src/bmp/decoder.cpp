#include "bmp/decoder.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "bmp/rle.hpp"

namespace softblit::detail {
namespace {

/// Takes one channel from a pixel, and rounds it to eight bits.
class BitField {
 public:
  explicit BitField(std::uint32_t mask)
      : mask_(mask),
        shift_(mask == 0 ? 0 : std::countr_zero(mask)),
        factor_(mask == 0 ? 0 : 255 * one / (mask >> shift_)) {}

  std::byte operator()(std::uint32_t pixel) const {
    return static_cast<std::byte>((((pixel & mask_) >> shift_) * factor_ + one / 2) / one);
  }

 private:
  static constexpr std::uint64_t one = std::uint64_t{1} << 55;

  std::uint32_t mask_;
  int shift_;
  std::uint64_t factor_;
};

void unpack_bit_fields(std::span<std::byte> bgra, std::span<const std::byte> stored,
                       const BmpHeader& header) {
  const BitField red(header.masks[0]);
  const BitField green(header.masks[1]);
  const BitField blue(header.masks[2]);
  const BitField alpha(header.masks[3]);
  const std::size_t bytes = header.bits / 8;
  for (std::size_t x = 0; x < bgra.size() / 4; ++x) {
    const std::uint32_t pixel = little_endian(stored.subspan(x * bytes, bytes));
    bgra[x * 4] = blue(pixel);
    bgra[x * 4 + 1] = green(pixel);
    bgra[x * 4 + 2] = red(pixel);
    bgra[x * 4 + 3] = alpha(pixel);
  }
}

void unpack_indices(std::span<std::byte> indices, std::span<const std::byte> stored, int bits) {
  for (std::size_t x = 0; x < indices.size(); ++x) {
    indices[x] = stored[x * bits / 8] << x * bits % 8 >> (8 - bits);
  }
}

/// The format whose pixels are the file's very bytes, if there is one.
std::optional<Format> stored_format(const BmpHeader& header) {
  const auto is = [&](int bits, BmpMasks masks) {
    return header.bits == bits && header.masks == masks;
  };
  return header.bits == 8       ? Format::index8
         : is(16, rgb565_masks) ? Format::rgb565
         : is(24, bgrx32_masks) ? Format::bgr24
         : is(32, bgrx32_masks) ? Format::bgrx32
         : is(32, bgra32_masks) ? Format::bgra32
                                : std::optional<Format>();
}

Surface read_rows(Input& input, const BmpHeader& header) {
  const std::optional<Format> as_stored = stored_format(header);
  const Format unpacked = header.bits < 8        ? Format::index8
                          : header.masks[3] != 0 ? Format::bgra32
                                                 : Format::bgrx32;
  Surface image(header.size, as_stored.value_or(unpacked), header.palette);
  std::vector<std::byte> stored(bmp_row_bytes(header.size.w, header.bits));
  for (int nth = 0; nth < header.size.h; ++nth) {
    const std::span<std::byte> row = image.row(header.row(nth));
    if (as_stored) {
      input.read(row.data(), row.size());
      input.skip(stored.size() - row.size());
      continue;
    }
    input.read(stored.data(), stored.size());
    if (header.bits < 8) {
      unpack_indices(row, stored, header.bits);
    } else {
      unpack_bit_fields(row, stored, header);
    }
  }
  return image;
}

class BmpDecoder final : public Decoder {
 public:
  BmpDecoder(Input& input, BmpHeader header) : input_(input), header_(std::move(header)) {
    info_ = {.type = FileType::bmp, .size = header_.size};
  }

  Frame next() override {
    const bool runs =
        header_.compression == BmpCompression::rle8 || header_.compression == BmpCompression::rle4;
    return {runs ? read_rle(input_, header_) : read_rows(input_, header_)};
  }

 private:
  Input& input_;
  BmpHeader header_;
};

}  // namespace

std::unique_ptr<Decoder> open_bmp(Input& input, const LoadOptions& options) {
  return std::make_unique<BmpDecoder>(input, read_bmp_header(input, options));
}

std::unique_ptr<Decoder> open_dib(Input& input, const LoadOptions& options) {
  return std::make_unique<BmpDecoder>(input, read_dib_header(input, options));
}

}  // namespace softblit::detail
