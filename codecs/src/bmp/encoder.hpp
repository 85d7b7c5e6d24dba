#pragma once

#include "image/codec.hpp"

namespace softblit::detail {

void encode_bmp(Output& output, const View& image, const SaveOptions& options);

}  // namespace softblit::detail
