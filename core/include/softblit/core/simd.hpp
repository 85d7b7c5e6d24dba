#pragma once

#include <string_view>
#include <vector>

namespace softblit {

/// The instruction set that draws now, by Highway's name for it, such as "AVX2" or "NEON".
std::string_view simd_target();

/// The targets that this build can run on this CPU, best first. The first is the default.
std::vector<std::string_view> simd_targets();

/// Draws with that target from now on, in every thread. All targets give the same pixels, so this
/// is for tests and benchmarks. Throws an Error that lists the targets if it is not one of them.
void force_simd_target(std::string_view name);

}  // namespace softblit
