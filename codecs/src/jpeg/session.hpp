#pragma once

// jpeglib.h needs FILE and size_t declared first.
#include <cstdio>

#include <jpeglib.h>

#include <optional>
#include <string>

#include <softblit/core/error.hpp>
#include <softblit/core/format.hpp>

#include "io/trap.hpp"

namespace softblit::detail {

/// libjpeg-turbo's name for a format, if it has one. It writes alpha as 255 and never reads it.
constexpr std::optional<J_COLOR_SPACE> color_space_of(Format format) {
  switch (format) {
    case Format::bgra32:
    case Format::bgra32_premul:
    case Format::bgrx32:
      return JCS_EXT_BGRA;
    case Format::rgba32:
    case Format::rgba32_premul:
      return JCS_EXT_RGBA;
    case Format::bgr24:
      return JCS_EXT_BGR;
    case Format::rgb24:
      return JCS_EXT_RGB;
    default:
      return std::nullopt;
  }
}

/// libjpeg's state for one file. Call libjpeg inside run(), which turns its errors into an Error.
/// `Owner` derives from this and has `static std::string describe(int code)`, for messages.
template <class Owner, class State>
class JpegSession : protected Trap {
 public:
  JpegSession(const JpegSession&) = delete;
  JpegSession& operator=(const JpegSession&) = delete;

 protected:
  JpegSession() {
    state_.client_data = this;
    state_.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail;
    errors_.output_message = [](j_common_ptr /*state*/) {};
  }
  ~JpegSession() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&state_)); }

  /// In a callback, from whichever pointer libjpeg passes.
  template <class AnyState>
  static Owner& owner(AnyState* state) {
    return static_cast<Owner&>(*static_cast<JpegSession*>(state->client_data));
  }

  /// Leaves run() with libjpeg's last message.
  static void fail(j_common_ptr state) {
    char message[JMSG_LENGTH_MAX];
    state->err->format_message(state, message);
    owner(state).attempt_or_jump(
        [&] { throw Error(Owner::describe(state->err->msg_code) + ": " + message); });
  }

  State state_{};
  jpeg_error_mgr errors_{};
};

}  // namespace softblit::detail
