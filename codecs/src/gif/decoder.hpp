#pragma once

#include "image/codec.hpp"

namespace softblit::detail {

std::unique_ptr<Decoder> open_gif(Input& input, const LoadOptions& options);

}  // namespace softblit::detail
