#pragma once

#include "image/codec.hpp"

namespace softblit::detail {

std::unique_ptr<Decoder> open_jpeg(Input& input, const LoadOptions& options);

}  // namespace softblit::detail
