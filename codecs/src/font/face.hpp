// One of freetype.cpp and no_freetype.cpp implements this.
#pragma once

#include <memory>

#include <softblit/codecs/font.hpp>

#include "io/input.hpp"

namespace softblit::detail {

std::unique_ptr<GlyphSource> open_face(Input& file, int size, const FontOptions& options);

}  // namespace softblit::detail
