// The general path's stages, for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/stages.cpp"
#include <hwy/foreach_target.h>

#include "simd/walks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace softblit::detail::HWY_NAMESPACE {

template <std::size_t... I>
constexpr auto make_stages(std::index_sequence<I...> /*indices*/) {
  return std::array{Kernel{draw_block<stage_recipes[I]>}...};
}

extern constinit const std::array<Kernel, stage_recipes.size()> stages =
    make_stages(std::make_index_sequence<stage_recipes.size()>());

}  // namespace softblit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
