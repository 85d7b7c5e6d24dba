#include "jpeg/encoder.hpp"

#include <vector>

#include "image/pixels.hpp"
#include "io/errors.hpp"
#include "jpeg/session.hpp"

namespace softblit::detail {
namespace {

/// The format to hand to libjpeg. It ignores alpha, so straight colours must be multiplied first.
Format rows_format(const View& image) {
  const Format format = image.format();
  if (is_grey(image)) {
    return format;
  }
  const bool straight = format == Format::bgra32 || format == Format::rgba32;
  return straight || !color_space_of(format) ? Format::bgrx32 : format;
}

class JpegEncoder : JpegSession<JpegEncoder, jpeg_compress_struct> {
 public:
  explicit JpegEncoder(Output& output) : output_(output) {}

  void write(const View& image, int quality) {
    const Format format = rows_format(image);
    RowsAs rows(image, format);
    run([&] {
      jpeg_create_compress(&state_);
      state_.dest = &destination_;
      state_.image_width = image.width();
      state_.image_height = image.height();
      state_.input_components = bytes_per_pixel(format);
      state_.in_color_space = color_space_of(format).value_or(JCS_GRAYSCALE);
      jpeg_set_defaults(&state_);
      jpeg_set_quality(&state_, quality, TRUE);
      if (quality >= 90) {
        state_.comp_info[0].h_samp_factor = 1;
        state_.comp_info[0].v_samp_factor = 1;
      }
      jpeg_start_compress(&state_, TRUE);
      for (int y = 0; y < image.height(); ++y) {
        JSAMPROW row = reinterpret_cast<JSAMPROW>(const_cast<std::byte*>(rows[y].data()));
        jpeg_write_scanlines(&state_, &row, 1);
      }
      jpeg_finish_compress(&state_);
    });
    output_.write(buffer_.data(), buffer_.size() - destination_.free_in_buffer);
  }

 private:
  friend JpegSession;

  static std::string describe(int /*code*/) { return "cannot encode JPEG"; }

  static void start(j_compress_ptr state) {
    state->dest->next_output_byte = owner(state).buffer_.data();
    state->dest->free_in_buffer = owner(state).buffer_.size();
  }

  static boolean flush(j_compress_ptr state) {
    JpegEncoder& self = owner(state);
    self.attempt_or_jump([&] { self.output_.write(self.buffer_.data(), self.buffer_.size()); });
    start(state);
    return TRUE;
  }

  static void nothing(j_compress_ptr /*state*/) {}

  Output& output_;
  std::vector<JOCTET> buffer_ = std::vector<JOCTET>(std::size_t{8} << 10);
  jpeg_destination_mgr destination_ = {nullptr, 0, start, flush, nothing};
};

}  // namespace

void encode_jpeg(Output& output, const View& image, const SaveOptions& options) {
  check_range("quality", options.quality, 1, 100);
  JpegEncoder(output).write(image, options.quality);
}

}  // namespace softblit::detail
