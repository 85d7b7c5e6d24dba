#include "shapes/painter.hpp"

namespace softblit::detail {
namespace {

constexpr auto full_coverage = [] {
  std::array<std::byte, strip_width> row{};
  row.fill(std::byte{255});
  return row;
}();

}  // namespace

void Painter::block(Range columns, Range rows) const {
  if (columns.empty() || rows.empty()) {
    return;
  }
  const auto draw_with = [&](const Pipeline& pipeline, Range part) {
    const Rect area = {static_cast<int>(part.begin), static_cast<int>(rows.begin),
                       static_cast<int>(part.size()), static_cast<int>(rows.size())};
    fetch_first_rows(dst_, area);
    pipeline.draw(Block{rows_at(dst_, area.position()), {full_coverage.data()}, area.w, area.h},
                  root_position(dst_, area.position()));
  };
  if (dithers_) {
    // A solid source is never dithered.
    for_each_strip(columns, [&](Range strip) { draw_with(coverage_pipeline(), strip); });
  } else {
    draw_with(solid_pipeline_, columns);
  }
}

void Painter::draw_solids() {
  if (solids_.count != 0) {
    draw(solid_pipeline_, solids_);
  }
}

void Painter::draw_edges() {
  if (edges_.count != 0) {
    draw(coverage_pipeline(), edges_);
    coverage_end_ = nowhere;
  }
}

void Painter::draw(const Pipeline& pipeline, Batch& batch) const {
  batch.runs[batch.count] = {0, 0, batch.pixels};
  const std::span<const Run> runs(batch.runs.data(), batch.count);
  if (dithers_ && &batch == &solids_) {
    for (const Run& run : runs) {
      block({run.x, end_of(run)}, {run.y, run.y + 1});
    }
  } else {
    pipeline.draw(RunList{.runs = runs,
                          .pixels = reinterpret_cast<const std::byte*>(coverage_.data()),
                          .dst = rows_at(dst_, {0, 0}),
                          .right = dst_.width()},
                  dst_.origin());
  }
  batch.count = 0;
  batch.pixels = 0;
}

Pipeline Painter::coverage_pipeline() const {
  return {dst_, {Format::alpha8}, {.blend = ink_.blend, .tint = ink_.color, .dither = ink_.dither}};
}

}  // namespace softblit::detail
