#include "draw/pipeline.hpp"

#include "draw/general.hpp"

namespace softblit::detail {

void Pipeline::draw_in_stages(const Block& block, Point at) const {
  GeneralPath(job_).draw(block, at);
}

void Pipeline::draw(const RunList& list, Point at) const {
  const auto for_each_run = [&](auto draw_row) {
    for (const Run& run : list.runs) {
      if (const Rect part = list.visible(run); !part.empty()) {
        draw_row(list.block(run, part, source_bytes(job_.source), bytes_per_pixel(job_.dst)),
                 part.position());
      }
    }
  };
  if (fused_ == nullptr) {
    GeneralPath path(job_);
    for_each_run([&](const Block& row, Point p) { path.draw(row, {at.x + p.x, at.y + p.y}); });
  } else if (fused_->runs == nullptr) {
    for_each_run([&](const Block& row, Point /*p*/) { fused_->block(row, params_); });
  } else {
    fused_->runs(list, params_);
  }
}

}  // namespace softblit::detail
