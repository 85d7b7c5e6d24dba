#pragma once

#include "draw/fused.hpp"
#include "draw/job.hpp"
#include "surface/layout.hpp"

namespace softblit::detail {

/// How one draw's pixels reach the destination: through a fused kernel if the job has one, and
/// otherwise by the general path. Every drawing verb makes one and hands it blocks or runs.
class Pipeline {
 public:
  Pipeline(const View& dst, const Source& source, const BlitOptions& options)
      : job_(dst, source, options), fused_(find_fused(job_)) {}

  Pipeline(const View& dst, Color color, Blend blend)
      : job_(dst, color, blend), fused_(find_fused(job_)) {}

  /// `at` is where the first destination pixel lies in the root surface.
  void draw(const Block& block, Point at) const {
    if (fused_.kernel != nullptr) {
      fused_.kernel->block(block, fused_.params);
    } else {
      draw_in_stages(block, at);
    }
  }

  void draw(const RunList& list, Point at) const;

 private:
  void draw_in_stages(const Block& block, Point at) const;

  Job job_;
  Fused fused_;
};

/// The rows of `dst` from the pixel `at` on.
inline MutRows rows_at(const MutView& dst, Point at) {
  return {address(dst, at), dst.stride()};
}

/// Where the pixel `at` of `dst` lies in the root surface.
inline Point root_position(const View& dst, Point at) {
  return {dst.origin().x + at.x, dst.origin().y + at.y};
}

}  // namespace softblit::detail
