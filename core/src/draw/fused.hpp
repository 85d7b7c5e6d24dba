// Finds the one kernel that does a whole job, if there is one.
#pragma once

#include "draw/job.hpp"

namespace softblit::detail {

/// Whether the colours that a blend gives depend on the destination's alpha.
constexpr bool reads_dst_alpha(Blend blend) {
  return blend == Blend::under || blend == Blend::atop || blend == Blend::multiply ||
         blend == Blend::darken || blend == Blend::lighten || blend == Blend::difference;
}

/// The kernel for `recipe` or for one that gives the same bits, or null. May adjust `params`.
inline const Kernel* find_equivalent(const Kernels& all, Recipe recipe, Params& params) {
  using enum Format;
  if (recipe.source == bgrx32 && recipe.blend == Blend::copy && !recipe.flashed &&
      !has_alpha(recipe.dst)) {
    // Nothing will look at its alpha.
    recipe.source = working;
  }
  if (recipe.source == alpha8 && recipe.blend == Blend::over) {
    // Masks are nearly always tinted, and a tint of white changes nothing.
    recipe.tinted = true;
  }
  if (recipe.dst == bgrx32 && !reads_dst_alpha(recipe.blend)) {
    recipe.dst = working;
  } else if (recipe.dst == rgba32_premul) {
    // Blends treat red and blue alike, so the two may trade names on both sides.
    constexpr std::pair<Format, Format> trades[] = {{rgba32_premul, bgra32_premul},
                                                    {bgra32_premul, rgba32_premul},
                                                    {rgba32, bgra32},
                                                    {bgra32, rgba32},
                                                    {alpha8, alpha8},
                                                    {solid, solid}};
    const auto* trade = std::ranges::find(trades, recipe.source, &std::pair<Format, Format>::first);
    if (trade != std::end(trades)) {
      recipe.source = trade->second;
      recipe.dst = working;
      params.color = swap_red_blue(params.color);
      params.flash = swap_red_blue(params.flash);
    }
  }
  return all.find(recipe);
}

/// The kernel for the whole job, or null. Sets `params` for it.
inline const Kernel* find_fused(const Job& job, Params& params) {
  if (job.dither || job.remap != nullptr || job.key_count > 1 || job.keys[0].through_palette) {
    return nullptr;
  }
  const Kernels& all = kernels();
  const bool flashed = job.flash != 0;
  Recipe recipe = {job.source,         job.dst, job.blend, job.tinted || flashed,
                   job.key_count == 1, flashed};
  params.color = job.color;
  params.flash = job.flash;
  params.key.value = job.keys[0].raw.value;
  params.key.mask = job.keys[0].raw.mask;
  params.palette = job.lookup;
  const Kernel* kernel = find_equivalent(all, recipe, params);
  if (kernel == nullptr && job.opaque && job.blend == Blend::copy) {
    recipe.blend = Blend::over;
    params.color = job.color;
    params.flash = job.flash;
    kernel = find_equivalent(all, recipe, params);
  }
  return kernel;
}

}  // namespace softblit::detail
