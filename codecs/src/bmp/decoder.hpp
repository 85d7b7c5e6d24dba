#pragma once

#include "bmp/header.hpp"

namespace softblit::detail {

std::unique_ptr<Decoder> open_bmp(Input& input, const LoadOptions& options);
std::unique_ptr<Decoder> open_dib(Input& input, const LoadOptions& options);

}  // namespace softblit::detail
