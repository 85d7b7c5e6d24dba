#include "png/decoder.hpp"

#include <algorithm>
#include <utility>

#include <softblit/core/error.hpp>

#include "image/pixels.hpp"

namespace softblit::detail {

PngDecoder::PngDecoder(Input& input, const LoadOptions& options) : session_(input) {
  read_header();
  info_.type = FileType::png;
  info_.size = checked_size(png_get_image_width(session_.png, session_.header),
                            png_get_image_height(session_.png, session_.header), options);
  info_.frames = count_frames();
  choose_format();
}

void PngDecoder::read_header() {
  png_structp png = session_.png;
  session_.run([&] {
    // Our own limits give the better message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles change no pixel here, and may inflate to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS,
                                reinterpret_cast<png_const_bytep>("acTL"), 1);
    // An index beyond the palette is black, so nothing needs to look for one.
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, session_.header);
    passes_ = png_set_interlace_handling(png);
  });
}

int PngDecoder::count_frames() const {
  png_unknown_chunkp animation = nullptr;
  if (png_get_unknown_chunks(session_.png, session_.header, &animation) == 0 ||
      animation->size < 4) {
    return 1;
  }
  return static_cast<int>(std::clamp<png_uint_32>(png_get_uint_32(animation->data), 1, INT32_MAX));
}

void PngDecoder::choose_format() {
  png_structp png = session_.png;
  const int type = png_get_color_type(png, session_.header);
  const int depth = png_get_bit_depth(png, session_.header);
  info_.deep = depth == 16;

  png_bytep alphas = nullptr;
  int alpha_count = 0;
  png_color_16p key = nullptr;
  const bool keyed = png_get_tRNS(png, session_.header, &alphas, &alpha_count, &key) != 0;

  std::vector<Color> colors;
  if (type == PNG_COLOR_TYPE_PALETTE) {
    png_colorp entries = nullptr;
    int count = 0;
    png_get_PLTE(png, session_.header, &entries, &count);
    for (int i = 0; i < count; ++i) {
      const png_byte alpha = i < alpha_count ? alphas[i] : 255;
      colors.push_back({entries[i].red, entries[i].green, entries[i].blue, alpha});
    }
  } else if (type == PNG_COLOR_TYPE_GRAY && !(info_.deep && keyed)) {
    colors = grey_ramp(1 << std::min(depth, 8));
    if (keyed) {
      colors[key->gray % colors.size()].a = 0;
    }
  }

  if (!colors.empty()) {
    palette_ = Palette(colors);
    format_ = Format::index8;
  } else {
    format_ = type == PNG_COLOR_TYPE_RGB && !keyed ? Format::rgb24 : Format::rgba32;
  }
}

Frame PngDecoder::next() {
  if (rows_read_ > 0) {
    throw Error("unsupported: only the first picture of an animated PNG can be read");
  }
  Surface image = make_band(info_.size.h);
  read_band(image);
  return {std::move(image)};
}

void PngDecoder::read_band(const MutView& band) {
  if (rows_read_ == 0) {
    session_.run([&] {
      png_set_packing(session_.png);
      png_set_scale_16(session_.png);
      if (format_ == Format::rgba32) {
        png_set_tRNS_to_alpha(session_.png);
        png_set_gray_to_rgb(session_.png);
      }
    });
  }
  read_rows(band.data(), band.stride(), band.height());
}

std::vector<std::byte> PngDecoder::read_deep(int rows) {
  if (rows_read_ == 0) {
    session_.run([&] {
      png_set_tRNS_to_alpha(session_.png);
      png_set_gray_to_rgb(session_.png);
      png_set_add_alpha(session_.png, 0xFFFF, PNG_FILLER_AFTER);
    });
  }
  const std::ptrdiff_t stride = std::ptrdiff_t{info_.size.w} * 8;
  std::vector<std::byte> samples(stride * rows);
  read_rows(samples.data(), stride, rows);
  return samples;
}

void PngDecoder::read_rows(std::byte* first, std::ptrdiff_t stride, int count) {
  session_.run([&] {
    if (rows_read_ == 0) {
      png_read_update_info(session_.png, session_.header);
    }
    for (int pass = 0; pass < passes_; ++pass) {
      for (int y = 0; y < count; ++y) {
        png_read_row(session_.png, reinterpret_cast<png_bytep>(first + y * stride), nullptr);
      }
    }
    rows_read_ += count;
    if (rows_read_ == info_.size.h) {
      png_read_end(session_.png, nullptr);
    }
  });
}

std::unique_ptr<Decoder> open_png(Input& input, const LoadOptions& options) {
  return std::make_unique<PngDecoder>(input, options);
}

}  // namespace softblit::detail
