// Chooses the SIMD target whose kernels draw.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/dispatch.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <softblit/core/simd.hpp>

#include "simd/kernels.hpp"
#include "surface/find_by_name.hpp"

namespace softblit::detail::HWY_NAMESPACE {

extern const std::array<Kernel, fused_recipes.size()> fused;
extern const std::array<Kernel, stage_recipes.size()> stages;
extern const Steps steps;
extern const GapSteps gap_steps;
extern const RampSteps ramp_steps;
extern const SampleSteps sample_steps;

const Kernels* target_kernels() {
  static constexpr Kernels all = {HWY_TARGET, &fused, &stages, &steps, &gap_steps, &ramp_steps, &sample_steps};
  return &all;
}

}  // namespace softblit::detail::HWY_NAMESPACE

#if HWY_ONCE

namespace softblit {
namespace detail {

HWY_EXPORT(target_kernels);

std::atomic<const Kernels*> active_kernels = nullptr;

const Kernels& activate_best_kernels() {
  const Kernels* none = nullptr;
  active_kernels.compare_exchange_strong(none, HWY_DYNAMIC_DISPATCH(target_kernels)());
  return *active_kernels;
}

namespace {

std::string_view name_of(const Kernels* target) {
  return hwy::TargetName(target->target);
}

/// The kernels of every target that can run here, best first.
const std::vector<const Kernels*>& runnable_kernels() {
  static const std::vector<const Kernels*> runnable = [] {
    kernels();  // Settle the default before Highway is told anything else.
    std::vector<const Kernels*> found;
    // Highway's own library may have been built with another baseline than ours.
    auto targets = (hwy::SupportedTargets() | HWY_STATIC_TARGET) & HWY_TARGETS;
    for (; targets != 0; targets &= targets - 1) {
      hwy::SetSupportedTargetsForTest(targets & -targets);
      found.push_back(HWY_DYNAMIC_DISPATCH(target_kernels)());
    }
    hwy::SetSupportedTargetsForTest(0);
    return found;
  }();
  return runnable;
}

}  // namespace
}  // namespace detail

std::string_view simd_target() {
  return detail::name_of(&detail::kernels());
}

std::vector<std::string_view> simd_targets() {
  const auto& runnable = detail::runnable_kernels();
  std::vector<std::string_view> names(runnable.size());
  std::ranges::transform(runnable, names.begin(), detail::name_of);
  return names;
}

void force_simd_target(std::string_view name) {
  detail::active_kernels =
      detail::find_by_name("SIMD target", name, detail::runnable_kernels(), detail::name_of);
}

}  // namespace softblit

#endif
