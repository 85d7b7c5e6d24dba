#pragma once

#include <hwy/cache_control.h>

#include "draw/fused.hpp"
#include "draw/job.hpp"
#include "surface/layout.hpp"

namespace softblit::detail {

/// How one draw's pixels reach the destination: through a fused kernel if the job has one, and
/// otherwise by the general path. Every drawing verb makes one and hands it blocks or runs.
class Pipeline {
 public:
  Pipeline(const View& dst, const Source& source, const BlitOptions& options)
      : job_(dst, source, options), fused_(find_fused(job_, params_)) {}

  Pipeline(const View& dst, Color color, Blend blend)
      : job_(dst, color, blend), fused_(find_fused(job_, params_)) {}

  /// `at` is where the first destination pixel lies in the root surface.
  void draw(const Block& block, Point at) const {
    if (fused_ != nullptr) {
      fused_->block(block, params_);
    } else {
      draw_in_stages(block, at);
    }
  }

  void draw(const RunList& list, Point at) const;

  /// Whether it would store each source pixel's bits just as they are.
  bool only_moves_bits() const {
    const Format bits = bits_of(job_.dst);
    return fused_ != nullptr && fused_ == kernels().find({bits, bits});
  }

  /// The bits that it would store in every pixel, if it is a fill that replaces them.
  std::optional<std::uint32_t> stored_bits() const {
    const bool replaces = job_.source == solid && job_.blend == Blend::copy;
    return replaces ? std::optional(job_.color) : std::nullopt;
  }

 private:
  explicit Pipeline(const Job& job) : job_(job), fused_(find_fused(job_, params_)) {}

  void draw_in_stages(const Block& block, Point at) const;

  /// Whether a remap only picks colours, so that it can be worked into the look-up table.
  bool can_fold_remap() const {
    return job_.remap != nullptr && job_.source == Format::index8 && job_.dst != Format::index8;
  }
  template <class Pixels>
  void draw_with_folded_remap(const Pixels& pixels, Point at) const;

  Job job_;
  Params params_;
  const Kernel* fused_;
};

/// The rows of `dst` from the pixel `at` on.
inline MutRows rows_at(const MutView& dst, Point at) {
  return {address(dst, at), dst.stride()};
}

/// Starts the first rows of `area` on their way to the cache, to arrive while the draw is planned.
/// The kernels fetch the rest. It must be inlined, or GCC drops the call as having no effect.
HWY_INLINE void fetch_first_rows(const MutView& dst, Rect area) {
  const std::byte* first = address(dst, area.position());
  const std::ptrdiff_t last = row_bytes(area.w, dst.format()) - 1;
  for (int y = 0; y < std::min(area.h, most_rows_ahead); ++y) {
    hwy::Prefetch(first + y * dst.stride());
    hwy::Prefetch(first + y * dst.stride() + last);
  }
}

/// Starts all of a few rows on their way to the cache. It must be inlined too.
HWY_INLINE void fetch_rows(Rows rows, std::ptrdiff_t bytes, int count) {
  constexpr std::ptrdiff_t cache_line = 64;
  for (int y = 0; y < count; ++y) {
    const std::byte* row = rows.first + y * rows.stride;
    for (std::ptrdiff_t offset = 0; offset < bytes; offset += cache_line) {
      hwy::Prefetch(row + offset);
    }
    hwy::Prefetch(row + bytes - 1);
  }
}

/// Where the pixel `at` of `dst` lies in the root surface.
inline Point root_position(const View& dst, Point at) {
  return {dst.origin().x + at.x, dst.origin().y + at.y};
}

}  // namespace softblit::detail
