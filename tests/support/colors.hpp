#pragma once

#include <softblit/core/color.hpp>

namespace softblit::test {

inline constexpr Color red = {255, 0, 0};
inline constexpr Color green = {0, 255, 0};
inline constexpr Color blue = {0, 0, 255};
inline constexpr Color white = {255, 255, 255};

}  // namespace softblit::test
