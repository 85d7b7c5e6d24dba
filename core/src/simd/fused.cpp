// The fused kernels, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/fused.cpp"
#include <hwy/foreach_target.h>

#include "simd/walks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

template <std::size_t... I>
constexpr auto make_fused(std::index_sequence<I...> /*indices*/) {
#if HWY_TARGET == HWY_EMU128
  // Emulated vectors make long, slow code, beside which a call for each run costs nothing.
  return std::array{Kernel{draw_block<fused_recipes[I]>}...};
#else
  return std::array{Kernel{draw_block<fused_recipes[I]>, draw_runs<fused_recipes[I]>}...};
#endif
}

extern constinit const std::array<Kernel, fused_recipes.size()> fused =
    make_fused(std::make_index_sequence<fused_recipes.size()>());

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
