#include "draw/pipeline.hpp"

#include "draw/general.hpp"

namespace softblit::detail {

void Pipeline::draw_in_stages(const Block& block, Point at) const {
  GeneralPath(job_).draw(block, at);
}

void Pipeline::draw(const RunList& list, Point at) const {
  const auto for_each_run = [&](auto draw_row) {
    list.for_each(source_bytes(job_.source), bytes_per_pixel(job_.dst), draw_row);
  };
  if (fused_.kernel == nullptr) {
    GeneralPath path(job_);
    for_each_run([&](const Block& row, Point p) { path.draw(row, {at.x + p.x, at.y + p.y}); });
  } else if (fused_.kernel->runs == nullptr) {
    for_each_run([&](const Block& row, Point /*p*/) { fused_.kernel->block(row, fused_.params); });
  } else {
    fused_.kernel->runs(list, fused_.params);
  }
}

}  // namespace softblit::detail
