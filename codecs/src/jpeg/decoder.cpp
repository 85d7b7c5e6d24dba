#include "jpeg/decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <softblit/core/blit.hpp>

#include "image/pixels.hpp"
#include "jpeg/exif.hpp"
#include "jpeg/session.hpp"

// This one depends on jpeglib.h's settings.
#include <jerror.h>

namespace softblit::detail {
namespace {

/// Turns inks into bgrx32 in place. Files hold them inverted, as Photoshop set the custom.
void cmyk_to_bgrx(const MutView& image) {
  for (int y = 0; y < image.height(); ++y) {
    auto* pixel = reinterpret_cast<std::uint8_t*>(image.row(y).data());
    for (const auto* end = pixel + image.width() * 4; pixel != end; pixel += 4) {
      const auto light = [&](int ink) {
        return static_cast<std::uint8_t>((pixel[ink] * pixel[3] + 127) / 255);
      };
      const std::array<std::uint8_t, 4> bgrx = {light(2), light(1), light(0), 255};
      std::ranges::copy(bgrx, pixel);
    }
  }
}

class JpegDecoder final : public Decoder, JpegSession<JpegDecoder, jpeg_decompress_struct> {
 public:
  JpegDecoder(Input& input, const LoadOptions& options)
      : input_(input), wanted_(options.format.value_or(Format::index8)) {
    errors_.emit_message = on_message;
    run([&] {
      jpeg_create_decompress(&state_);
      state_.src = &source_;
      state_.progress = &progress_;
      jpeg_set_marker_processor(&state_, JPEG_APP0 + 1, read_app1);
      jpeg_read_header(&state_, TRUE);
    });
    orient_ = orient_.value_or(Orient::none);  // Whatever later segments say.
    stored_size_ = checked_size(state_.image_width, state_.image_height, options);
    info_ = {.type = FileType::jpeg, .size = oriented(stored_size_, *orient_)};
  }

  Frame next() override {
    const Format format = choose_output();
    Surface image(info_.size, format, format == Format::index8 ? Palette(grey_ramp()) : Palette());
    run([&] { jpeg_start_decompress(&state_); });
    read_upright(image, orient_.value_or(Orient::none));
    run([&] { jpeg_finish_decompress(&state_); });
    return {std::move(image)};
  }

 private:
  friend JpegSession;

  static std::string describe(int code) {
    switch (code) {
      case JERR_BAD_PRECISION:
      case JERR_CONVERSION_NOTIMPL:
      case JERR_FRACT_SAMPLE_NOTIMPL:
      case JERR_NOT_COMPILED:
      case JERR_SOF_UNSUPPORTED:
        return "unsupported JPEG";
      case JERR_IMAGE_TOO_BIG:
      case JERR_OUT_OF_MEMORY:
        return "too large";
      default:
        return "corrupt JPEG";
    }
  }

  Format choose_output() {
    if (state_.out_color_space == JCS_CMYK) {
      return Format::bgrx32;
    }
    if (const auto space = color_space_of(wanted_)) {
      state_.out_color_space = *space;
      return wanted_;
    }
    if (state_.out_color_space == JCS_GRAYSCALE) {
      return Format::index8;
    }
    state_.out_color_space = JCS_EXT_BGRA;
    return Format::bgrx32;
  }

  /// Fills `band` with the next rows, as they are stored.
  void read_rows(const MutView& band) {
    std::vector<JSAMPROW> rows(band.height());
    for (int y = 0; y < band.height(); ++y) {
      rows[y] = reinterpret_cast<JSAMPROW>(band.row(y).data());
    }
    run([&] {
      for (JDIMENSION y = 0; y < rows.size();) {
        y += jpeg_read_scanlines(&state_, &rows[y], band.height() - y);
      }
    });
    if (state_.out_color_space == JCS_CMYK) {
      cmyk_to_bgrx(band);
    }
  }

  /// A band at a time, so that the picture is in memory only once.
  void read_upright(const MutView& image, Orient orient) {
    const int band_rows = swaps_axes(orient) ? 64 : 16;
    // libjpeg-turbo writes an aligned row past the cache and then waits for it, which halves the
    // speed of a small picture. So the band starts one pixel into aligned rows.
    Surface room({(stored_size_.w / 32 + 1) * 32, band_rows}, image.format(), image.palette());
    const bool backwards = orient == Orient::flip_y || orient == Orient::rotate_180 ||
                           orient == Orient::rotate_cw || orient == Orient::transverse;
    for (int top = 0; top < stored_size_.h; top += band_rows) {
      const MutView band = room.sub({1, 0, stored_size_.w, stored_size_.h - top});
      read_rows(band);
      const int place = backwards ? stored_size_.h - top - band.height() : top;
      blit(image, swaps_axes(orient) ? Point{place, 0} : Point{0, place}, band,
           {.blend = Blend::copy, .orient = orient});
    }
  }

  /// libjpeg only warns of damaged data, and makes up the pixels. Here that is an error.
  static void on_message(j_common_ptr state, int level) {
    if (level < 0 && !owner(state).warning_is_harmless()) {
      fail(state);
    }
  }

  bool warning_is_harmless() const {
    switch (errors_.msg_code) {
      case JWRN_ADOBE_XFORM:
      case JWRN_JFIF_MAJOR:
      case JWRN_NOT_SEQUENTIAL:
        return true;
      case JWRN_EXTRANEOUS_DATA:
        return state_.input_scan_number == 0 || is_padding(errors_.msg_parm.i[0]);
      default:
        return false;
    }
  }

  /// Whether the bytes left over after a scan are padding, which cameras add, rather than data that
  /// a damaged scan never got to.
  bool is_padding(int count) const {
    constexpr int few = 4;
    const auto* end = reinterpret_cast<const std::byte*>(source_.next_input_byte);
    const auto* start = end - std::min<std::ptrdiff_t>(few, end - piece_.data());
    return count <= few || std::all_of(start, end, [](std::byte b) { return b == std::byte{0}; });
  }

  static boolean fill(j_decompress_ptr state) {
    JpegDecoder& self = owner(state);
    self.attempt_or_jump([&] { self.piece_ = self.input_.take(); });
    self.source_.next_input_byte = reinterpret_cast<const JOCTET*>(self.piece_.data());
    self.source_.bytes_in_buffer = self.piece_.size();
    return TRUE;
  }

  /// Takes bytes from under libjpeg, and copies them if `to` is not null.
  static void take(j_decompress_ptr state, std::byte* to, std::size_t count) {
    for (jpeg_source_mgr& source = *state->src; count > 0;) {
      if (source.bytes_in_buffer == 0) {
        fill(state);
      }
      const std::size_t step = std::min(count, source.bytes_in_buffer);
      if (to != nullptr) {
        to = std::copy_n(reinterpret_cast<const std::byte*>(source.next_input_byte), step, to);
      }
      source.next_input_byte += step;
      source.bytes_in_buffer -= step;
      count -= step;
    }
  }

  static void skip(j_decompress_ptr state, long count) {
    take(state, nullptr, std::max(count, 0L));
  }

  /// jpeg_save_markers would keep every segment, in a list that takes quadratic time to build.
  static boolean read_app1(j_decompress_ptr state) {
    JpegDecoder& self = owner(state);
    std::byte length[2];
    take(state, length, sizeof length);
    const int size = static_cast<int>(length[0]) << 8 | static_cast<int>(length[1]);
    self.attempt_or_jump([&] { self.segment_.resize(std::max(size - 2, 0)); });
    take(state, self.segment_.data(), self.segment_.size());
    if (!self.orient_) {
      self.orient_ = exif_orient(self.segment_);
    }
    return TRUE;
  }

  /// Each scan of a few bytes can cost a pass over the whole picture.
  static void limit_scans(j_common_ptr state) {
    constexpr int max_scans = 500;
    JpegDecoder& self = owner(state);
    if (self.state_.input_scan_number > max_scans) {
      self.attempt_or_jump([] {
        throw Error("too large: over the limit of " + std::to_string(max_scans) + " JPEG scans");
      });
    }
  }

  static void nothing(j_decompress_ptr /*state*/) {}

  Input& input_;
  /// Where libjpeg can write this format, nothing has to be converted afterwards.
  Format wanted_;
  Size stored_size_;
  /// From the first segment that has one.
  std::optional<Orient> orient_;
  std::vector<std::byte> segment_;
  std::span<const std::byte> piece_;
  jpeg_source_mgr source_ = {nullptr, 0, nothing, fill, skip, jpeg_resync_to_restart, nothing};
  jpeg_progress_mgr progress_ = {limit_scans, 0, 0, 0, 0};
};

}  // namespace

std::unique_ptr<Decoder> open_jpeg(Input& input, const LoadOptions& options) {
  return std::make_unique<JpegDecoder>(input, options);
}

}  // namespace softblit::detail
