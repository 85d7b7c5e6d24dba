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
extern const CoverSteps cover_steps;
extern const GapSteps gap_steps;
extern const RampSteps ramp_steps;
extern const SampleSteps sample_steps;

const Kernels* target_kernels() {
  static constexpr Kernels all = {HWY_TARGET,   &fused,     &stages,     &steps,
                                  &cover_steps, &gap_steps, &ramp_steps, &sample_steps};
  return &all;
}

}  // namespace softblit::detail::HWY_NAMESPACE

#if HWY_ONCE

namespace softblit {
namespace detail {
namespace {

#if HWY_MAJOR == 1 && HWY_MINOR == 0 && HWY_ARCH_X86 && defined(__GNUC__)

// Loading these versions' shared library calibrates a timer for some 15 ms. Only this file would
// call into it, so with the compiler's own test of the CPU the linker leaves it out.
std::vector<const Kernels*> find_runnable_kernels() {
  __builtin_cpu_init();
  const bool ssse3 = __builtin_cpu_supports("ssse3");
  const bool sse4 = ssse3 && __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx3 = avx2 && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  // A target that was not compiled has a null function.
  const std::pair<bool, const Kernels* (*)()> candidates[] = {
      {avx3, HWY_CHOOSE_AVX3(target_kernels)},
      {avx2, HWY_CHOOSE_AVX2(target_kernels)},
      {sse4, HWY_CHOOSE_SSE4(target_kernels)},
      {ssse3, HWY_CHOOSE_SSSE3(target_kernels)},
  };
  std::vector<const Kernels*> found;
  for (const auto& [supported, kernels_of] : candidates) {
    // Better targets have lower bits.
    if (supported && kernels_of != nullptr && kernels_of()->target < HWY_STATIC_TARGET) {
      found.push_back(kernels_of());
    }
  }
  found.push_back(HWY_STATIC_DISPATCH(target_kernels)());
  return found;
}

const Kernels* find_best_kernels() {
  return find_runnable_kernels().front();
}

#else

HWY_EXPORT(target_kernels);

const Kernels* find_best_kernels() {
  return HWY_DYNAMIC_DISPATCH(target_kernels)();
}

std::vector<const Kernels*> find_runnable_kernels() {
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
}

#endif

std::string_view name_of(const Kernels* target) {
  return hwy::TargetName(target->target);
}

/// The kernels of every target that can run here, best first.
const std::vector<const Kernels*>& runnable_kernels() {
  static const std::vector<const Kernels*> runnable = find_runnable_kernels();
  return runnable;
}

}  // namespace

std::atomic<const Kernels*> active_kernels = nullptr;

const Kernels& activate_best_kernels() {
  const Kernels* none = nullptr;
  active_kernels.compare_exchange_strong(none, find_best_kernels());
  return *active_kernels;
}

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
