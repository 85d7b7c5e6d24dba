#pragma once

#include <png.h>

#include <functional>
#include <span>

#include "io/input.hpp"

namespace softblit::detail {

/// Answers libpng's requests for bytes, or throws.
using PngSource = std::function<void(png_structp png, std::span<png_byte> wanted)>;

/// From isal_source.cpp or plain_source.cpp, as the build chooses. It borrows `input`.
PngSource png_source(Input& input);

}  // namespace softblit::detail
