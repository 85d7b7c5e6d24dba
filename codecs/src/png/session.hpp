#pragma once

#include <png.h>

#include "io/input.hpp"
#include "io/output.hpp"
#include "io/trap.hpp"
#include "png/source.hpp"

namespace softblit::detail {

/// libpng's state for one file. Call libpng inside run(), which turns its errors into an Error.
class PngSession : public Trap {
 public:
  explicit PngSession(Input& input);
  explicit PngSession(Output& output);
  PngSession(const PngSession&) = delete;
  PngSession& operator=(const PngSession&) = delete;
  ~PngSession() { destroy(); }

  png_structp png = nullptr;
  png_infop header = nullptr;

 private:
  static PngSession& of(png_structp state);
  static void on_error(png_structp state, png_const_charp message);
  static void on_warning(png_structp state, png_const_charp message);

  void create_header();
  void destroy();

  /// Only one of these is set.
  PngSource source_;
  Output* output_ = nullptr;
};

}  // namespace softblit::detail
