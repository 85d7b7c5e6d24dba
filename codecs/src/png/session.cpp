#include "png/session.hpp"

#include <new>
#include <string>
#include <string_view>

#include <softblit/core/error.hpp>

namespace softblit::detail {

PngSession::PngSession(Input& input) : source_(png_source(input)) {
  run([&] { png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning); });
  create_header();
  png_set_read_fn(png, nullptr, [](png_structp state, png_bytep bytes, std::size_t count) {
    of(state).attempt_or_jump([&] { of(state).source_(state, {bytes, count}); });
  });
}

PngSession::PngSession(Output& output) : output_(&output) {
  run([&] { png = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning); });
  create_header();
  const auto write = [](png_structp state, png_bytep bytes, std::size_t count) {
    of(state).attempt_or_jump([&] { of(state).output_->write(bytes, count); });
  };
  png_set_write_fn(png, nullptr, write, [](png_structp /*flushed*/) {});
}

PngSession& PngSession::of(png_structp state) {
  return *static_cast<PngSession*>(png_get_error_ptr(state));
}

void PngSession::on_error(png_structp state, png_const_charp message) {
  const char* what = of(state).source_ ? "corrupt PNG: " : "cannot encode PNG: ";
  of(state).attempt_or_jump([&] { throw Error(what + std::string(message)); });
}

void PngSession::on_warning(png_structp state, png_const_charp message) {
  // libpng only warns of these two, though they mean that the pixels are wrong.
  const std::string_view text = message;
  if (text == "tRNS: CRC error" || text == "IDAT: incorrect data check") {
    on_error(state, message);
  }
}

void PngSession::create_header() {
  header = png_create_info_struct(png);
  if (header == nullptr) {
    destroy();
    throw std::bad_alloc();
  }
}

void PngSession::destroy() {
  if (source_) {
    png_destroy_read_struct(&png, &header, nullptr);
  } else {
    png_destroy_write_struct(&png, &header);
  }
}

}  // namespace softblit::detail
