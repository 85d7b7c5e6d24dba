#include "draw/pipeline.hpp"

#include "draw/general.hpp"

namespace softblit::detail {

template <class Pixels>
void Pipeline::draw_with_folded_remap(const Pixels& pixels, Point at) const {
  alignas(64) PaletteTables::Table table;
  Job job = job_;
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] = job.lookup[job.remap[i]];
  }
  job.lookup = table.data();
  job.remap = nullptr;
  Pipeline(job).draw(pixels, at);
}

HWY_NOINLINE void Pipeline::draw_in_stages(const Block& block, Point at) const {
  if (can_fold_remap()) {
    draw_with_folded_remap(block, at);
  } else {
    GeneralPath(job_).draw(block, at);
  }
}

HWY_NOINLINE void Pipeline::draw(const RunList& list, Point at) const {
  if (fused_ == nullptr && can_fold_remap()) {
    draw_with_folded_remap(list, at);
    return;
  }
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
