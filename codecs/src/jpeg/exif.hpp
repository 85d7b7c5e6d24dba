#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include <softblit/core/orient.hpp>

namespace softblit::detail {

/// What sets the picture upright, if the contents of this APP1 segment say. Damaged EXIF says
/// nothing, as in browsers: the pixels are still whole.
std::optional<Orient> exif_orient(std::span<const std::byte> segment);

}  // namespace softblit::detail
