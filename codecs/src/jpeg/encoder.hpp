#pragma once

#include "image/codec.hpp"

namespace softblit::detail {

void encode_jpeg(Output& output, const View& image, const SaveOptions& options);

}  // namespace softblit::detail
