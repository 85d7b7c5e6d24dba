// libpng spends most of its time in zlib, and cannot be given another inflater. So ISA-L inflates
// the pixel data on its way in, and libpng sees the same file with that data stored uncompressed.
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <string>

#include <softblit/core/error.hpp>

#include "png/source.hpp"

namespace softblit::detail {
namespace {

/// A chunk is its length, its type, its data and a CRC of the last two.
constexpr std::size_t chunk_header_bytes = 8;
constexpr std::array<png_byte, 4> idat_type = {'I', 'D', 'A', 'T'};

bool is_idat(std::span<const png_byte> header) {
  return std::ranges::equal(header.last(idat_type.size()), idat_type);
}

[[noreturn]] void throw_bad_idat(const char* cause) {
  throw Error(std::string("corrupt PNG: IDAT: ") + cause);
}

/// Reads the data of consecutive IDAT chunks, and checks their CRCs.
class IdatReader {
 public:
  explicit IdatReader(Input& input) : input_(input) {}

  void start_chunk(std::span<const png_byte> header) {
    left_ = png_get_uint_32(header.data());
    crc_ = crc32_gzip_refl(0, idat_type.data(), idat_type.size());
  }

  /// At least one byte, valid until the next call.
  std::span<const png_byte> take() {
    while (left_ == 0) {
      finish_chunk();
      std::array<png_byte, chunk_header_bytes> header{};
      input_.read(header.data(), header.size());
      if (!is_idat(header)) {
        throw_bad_idat("not enough image data");
      }
      start_chunk(header);
    }
    const std::span<const std::byte> piece = input_.take(left_);
    const auto* bytes = reinterpret_cast<const png_byte*>(piece.data());
    left_ -= piece.size();
    crc_ = crc32_gzip_refl(crc_, bytes, piece.size());
    return {bytes, piece.size()};
  }

  void finish_chunk() {
    while (left_ > 0) {
      take();
    }
    png_byte crc[4];
    input_.read(crc, sizeof crc);
    if (png_get_uint_32(crc) != crc_) {
      throw_bad_idat("CRC error");
    }
  }

 private:
  Input& input_;
  std::size_t left_ = 0;
  std::uint32_t crc_ = 0;
};

class InflatingSource {
 public:
  explicit InflatingSource(Input& input) : input_(input), chunks_(input) {}

  void read(png_structp png, std::span<png_byte> wanted) {
    if (!started_) {
      input_.read(wanted.data(), wanted.size());
      if ((png_get_io_state(png) & PNG_IO_MASK_LOC) != PNG_IO_CHUNK_HDR || !is_idat(wanted)) {
        return;
      }
      start(png, wanted);
    }
    while (!wanted.empty() && (!ready_.empty() || !inflated_all())) {
      if (ready_.empty()) {
        inflate_block();
      }
      const std::size_t count = std::min(wanted.size(), ready_.size());
      std::memcpy(wanted.data(), ready_.data(), count);
      wanted = wanted.subspan(count);
      ready_ = ready_.subspan(count);
    }
    input_.read(wanted.data(), wanted.size());
  }

 private:
  static constexpr std::size_t block_header_bytes = 5;
  static constexpr std::size_t block_bytes = 0xFFFF;

  /// Nothing is inflated yet, because the picture's size has not been checked.
  void start(png_structp png, std::span<const png_byte> header) {
    started_ = true;
    chunks_.start_chunk(header);
    isal_inflate_init(&state_);
    state_.crc_flag = ISAL_ZLIB;
    // Both sums are checked here, on the bytes that the file really has.
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_NO_CHANGE);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    constexpr std::array<png_byte, 2> zlib_header = {0x78, 0x01};
    std::ranges::copy(zlib_header, chunk_data());
    offer_chunk(zlib_header.size());
  }

  bool inflated_all() const {
    return state_.block_state == ISAL_BLOCK_FINISH;
  }

  /// Makes a chunk of one stored block.
  void inflate_block() {
    png_byte* const block = chunk_data();
    state_.next_out = block + block_header_bytes;
    state_.avail_out = block_bytes;
    // The inflater may still hold output, so it is asked before the file is.
    for (inflate(); state_.avail_out > 0 && !inflated_all(); inflate()) {
      const std::span<const png_byte> piece = chunks_.take();
      state_.next_in = const_cast<png_byte*>(piece.data());
      state_.avail_in = static_cast<std::uint32_t>(piece.size());
    }
    const std::size_t size = block_bytes - state_.avail_out;
    const std::array<std::size_t, block_header_bytes> header = {inflated_all() ? 1U : 0U, size,
                                                                size >> 8, ~size, ~size >> 8};
    std::ranges::transform(header, block, [](std::size_t n) { return static_cast<png_byte>(n); });
    png_byte* end = state_.next_out;
    if (inflated_all()) {
      chunks_.finish_chunk();
      png_save_uint_32(end, state_.crc);
      end += 4;
    }
    offer_chunk(end - block);
  }

  void inflate() {
    const int status = isal_inflate(&state_);
    if (status != ISAL_DECOMP_OK) {
      throw_bad_idat(status == ISAL_INCORRECT_CHECKSUM ? "incorrect data check"
                                                       : "invalid compressed data");
    }
  }

  png_byte* chunk_data() {
    return &chunk_[chunk_header_bytes];
  }

  void offer_chunk(std::size_t size) {
    png_save_uint_32(chunk_.data(), static_cast<png_uint_32>(size));
    std::ranges::copy(idat_type, &chunk_[4]);
    png_save_uint_32(chunk_data() + size, 0);
    ready_ = std::span(chunk_).first(chunk_header_bytes + size + 4);
  }

  Input& input_;
  IdatReader chunks_;
  bool started_ = false;
  /// What libpng has not yet taken of `chunk_`.
  std::span<const png_byte> ready_;
  // These two are large, and a small picture touches little of them, so they are not zeroed.
  inflate_state state_;
  std::array<png_byte, chunk_header_bytes + block_header_bytes + block_bytes + 8> chunk_;
};

}  // namespace

PngSource png_source(Input& input) {
  return [source = std::make_shared<InflatingSource>(input)](
             png_structp png, std::span<png_byte> wanted) { source->read(png, wanted); };
}

}  // namespace softblit::detail
