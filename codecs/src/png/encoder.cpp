#include "png/encoder.hpp"

#include <bit>
#include <vector>

#include "image/pixels.hpp"
#include "io/errors.hpp"
#include "png/session.hpp"

namespace softblit::detail {
namespace {

/// How a picture is stored.
struct Layout {
  Format rows = Format::index8;
  int color_type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  std::vector<png_color> entries = {};
  /// Up to the last entry that is not opaque.
  std::vector<png_byte> alphas = {};
};

Layout layout_for(const View& image) {
  if (image.format() != Format::index8) {
    return has_alpha(image.format()) ? Layout{Format::rgba32, PNG_COLOR_TYPE_RGBA}
                                     : Layout{Format::rgb24, PNG_COLOR_TYPE_RGB};
  }
  if (is_grey(image)) {
    return {Format::index8, PNG_COLOR_TYPE_GRAY};
  }
  Layout layout = {Format::index8, PNG_COLOR_TYPE_PALETTE};
  for (const Color color : covering_colors(image)) {
    layout.entries.push_back({color.r, color.g, color.b});
    if (color.a != 255) {
      layout.alphas.resize(layout.entries.size(), 255);
      layout.alphas.back() = color.a;
    }
  }
  layout.depth = static_cast<int>(std::bit_ceil<unsigned>(index_bits(layout.entries.size())));
  return layout;
}

}  // namespace

void encode_png(Output& output, const View& image, const SaveOptions& options) {
  check_range("compression", options.compression, 0, 9);
  const Layout layout = layout_for(image);
  RowsAs rows(image, layout.rows);
  PngSession session(output);
  png_structp png = session.png;
  png_infop header = session.header;

  session.run([&] {
    png_set_compression_level(png, options.compression);
    png_set_check_for_invalid_index(png, 0);
    png_set_IHDR(png, header, image.width(), image.height(), layout.depth, layout.color_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!layout.entries.empty()) {
      png_set_PLTE(png, header, layout.entries.data(), static_cast<int>(layout.entries.size()));
    }
    if (!layout.alphas.empty()) {
      png_set_tRNS(png, header, layout.alphas.data(), static_cast<int>(layout.alphas.size()),
                   nullptr);
    }
    png_write_info(png, header);
    png_set_packing(png);
    for (int y = 0; y < image.height(); ++y) {
      png_write_row(png, reinterpret_cast<png_const_bytep>(rows[y].data()));
    }
    png_write_end(png, nullptr);
  });
}

}  // namespace softblit::detail
