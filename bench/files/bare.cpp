#include "bare.hpp"

// jpeglib.h needs FILE and size_t declared first.
#include <cstdio>

#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include <softblit/codecs/image.hpp>

namespace softblit::bench {
namespace {

using Unread = std::span<const std::byte>;

int take(void* source, void* to, std::size_t count) {
  Unread& unread = *static_cast<Unread*>(source);
  std::memcpy(to, unread.data(), count);
  unread = unread.subspan(count);
  return static_cast<int>(count);
}

int append(void* destination, const void* from, std::size_t count) {
  File& file = *static_cast<File*>(destination);
  const auto* bytes = static_cast<const std::byte*>(from);
  file.insert(file.end(), bytes, bytes + count);
  return static_cast<int>(count);
}

std::vector<unsigned char*> row_pointers(const void* first, std::size_t stride, std::size_t count) {
  std::vector<unsigned char*> rows(count);
  for (std::size_t y = 0; y < count; ++y) {
    rows[y] = static_cast<unsigned char*>(const_cast<void*>(first)) + y * stride;
  }
  return rows;
}

std::vector<unsigned char*> row_pointers(const View& image) {
  return row_pointers(image.data(), image.stride(), image.height());
}

template <class Entry>
std::vector<Entry> palette_entries(const View& image) {
  std::vector<Entry> entries;
  for (const Color color : image.palette()) {
    entries.push_back({color.r, color.g, color.b});
  }
  return entries;
}

}  // namespace

Pixels bare_decode_png(Unread file) {
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &file, [](png_structp state, png_bytep to, std::size_t count) {
    take(png_get_io_ptr(state), to, count);
  });
  png_read_info(png, info);
  const std::size_t stride = png_get_rowbytes(png, info);
  const std::size_t height = png_get_image_height(png, info);
  Pixels pixels(std::malloc(stride * height));
  png_read_image(png, row_pointers(pixels.get(), stride, height).data());
  png_read_end(png, nullptr);
  png_destroy_read_struct(&png, &info, nullptr);
  return pixels;
}

File bare_encode_png(const View& image) {
  File file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto write = [](png_structp state, png_bytep from, std::size_t count) {
    append(png_get_io_ptr(state), from, count);
  };
  png_set_write_fn(png, &file, write, [](png_structp /*flushed*/) {});
  const int type = image.format() == Format::index8  ? PNG_COLOR_TYPE_PALETTE
                   : image.format() == Format::rgb24 ? PNG_COLOR_TYPE_RGB
                                                     : PNG_COLOR_TYPE_RGBA;
  png_set_IHDR(png, info, image.width(), image.height(), 8, type, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (const auto entries = palette_entries<png_color>(image); !entries.empty()) {
    png_set_PLTE(png, info, entries.data(), static_cast<int>(entries.size()));
  }
  png_write_info(png, info);
  png_write_image(png, row_pointers(image).data());
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

Pixels bare_decode_jpeg(Unread file) {
  jpeg_decompress_struct state;
  jpeg_error_mgr errors;
  state.err = jpeg_std_error(&errors);
  jpeg_create_decompress(&state);
  jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(file.data()), file.size());
  jpeg_read_header(&state, TRUE);
  state.out_color_space = JCS_EXT_BGRX;
  jpeg_start_decompress(&state);
  const std::size_t stride = std::size_t{state.output_width} * 4;
  Pixels pixels(std::malloc(stride * state.output_height));
  auto rows = row_pointers(pixels.get(), stride, state.output_height);
  for (JDIMENSION y = 0; y < state.output_height;) {
    y += jpeg_read_scanlines(&state, &rows[y], state.output_height - y);
  }
  jpeg_finish_decompress(&state);
  jpeg_destroy_decompress(&state);
  return pixels;
}

File bare_encode_jpeg(const View& image) {
  jpeg_compress_struct state;
  jpeg_error_mgr errors;
  state.err = jpeg_std_error(&errors);
  jpeg_create_compress(&state);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&state, &bytes, &size);
  state.image_width = image.width();
  state.image_height = image.height();
  state.input_components = 4;
  state.in_color_space = JCS_EXT_BGRX;
  jpeg_set_defaults(&state);
  jpeg_set_quality(&state, SaveOptions().quality, TRUE);
  state.comp_info[0].h_samp_factor = 1;
  state.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(&state, TRUE);
  jpeg_write_scanlines(&state, row_pointers(image).data(), image.height());
  jpeg_finish_compress(&state);
  jpeg_destroy_compress(&state);
  File file;
  append(&file, bytes, size);
  std::free(bytes);
  return file;
}

Pixels bare_decode_gif(Unread file) {
  const auto read = [](GifFileType* state, GifByteType* to, int count) {
    return take(state->UserData, to, count);
  };
  GifFileType* gif = DGifOpen(&file, read, nullptr);
  DGifSlurp(gif);
  Pixels pixels(std::exchange(gif->SavedImages->RasterBits, nullptr));
  DGifCloseFile(gif, nullptr);
  return pixels;
}

File bare_encode_gif(const View& image) {
  File file;
  const auto write = [](GifFileType* state, const GifByteType* from, int count) {
    return append(state->UserData, from, count);
  };
  GifFileType* gif = EGifOpen(&file, write, nullptr);
  auto entries = palette_entries<GifColorType>(image);
  entries.resize(256);
  const ColorMapObject map = {256, 8, false, entries.data()};
  EGifPutScreenDesc(gif, image.width(), image.height(), 8, 0, &map);
  EGifPutImageDesc(gif, 0, 0, image.width(), image.height(), false, nullptr);
  // giflib masks each row in place, which at 8 bits changes nothing.
  for (unsigned char* row : row_pointers(image)) {
    EGifPutLine(gif, row, image.width());
  }
  EGifCloseFile(gif, nullptr);
  return file;
}

std::string describe_codec_libraries() {
  const auto dotted = [](int major, int minor, int patch) {
    return std::to_string(major) + '.' + std::to_string(minor) + '.' + std::to_string(patch);
  };
  constexpr int turbo = LIBJPEG_TURBO_VERSION_NUMBER;
  return "libpng " PNG_LIBPNG_VER_STRING ", libjpeg-turbo " +
         dotted(turbo / 1000000, turbo / 1000 % 1000, turbo % 1000) + ", giflib " +
         dotted(GIFLIB_MAJOR, GIFLIB_MINOR, GIFLIB_RELEASE);
}

}  // namespace softblit::bench
