#include "shapes/painter.hpp"

namespace softblit::detail {
namespace {

constexpr auto full_coverage = [] {
  std::array<std::byte, strip_width> row{};
  row.fill(std::byte{255});
  return row;
}();

}  // namespace

HWY_NOINLINE void Painter::block(Range columns, Range rows) const {
  if (columns.empty() || rows.empty()) {
    return;
  }
  if (columns.size() == 1 && !dithers_) {
    solid_dots(rows.size(),
               [x = columns.begin, y = rows.begin]() mutable { return Dots::place(x, y++); });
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

HWY_NOINLINE void Painter::draw_dots(const Dots& dots, std::size_t count, bool solid) const {
  if (count == 0) {
    return;
  }
  const std::byte* coverage =
      solid ? full_coverage.data() : reinterpret_cast<const std::byte*>(dots.coverage.data());
  if (dithers_) {
    // The pattern goes by each pixel's position.
    const Pipeline pipeline = coverage_pipeline();
    for (std::size_t i = 0; i < count; ++i) {
      const Point at = Dots::point(dots.places[i]);
      pipeline.draw(Block{rows_at(dst_, at), {coverage + i}, 1, 1}, root_position(dst_, at));
    }
    return;
  }
  // The pixels are gathered into one row for the kernels, and then put back.
  alignas(64) std::array<std::byte, Dots::capacity * sizeof(Bgra)> row;
  std::array<std::byte*, Dots::capacity> addresses;
  const Block block = {{row.data()}, {coverage}, static_cast<int>(count), 1};
  with_pixel_size(static_cast<int>(pixel_bytes_), [&](auto size) {
    const MutRows rows = rows_at(dst_, {0, 0});
    for (std::size_t i = 0; i < count; ++i) {
      addresses[i] = dot_address(rows, dots.places[i], size);
      std::memcpy(&row[i * size], addresses[i], size);
    }
    solid ? solid_pipeline_.draw(block, {}) : coverage_pipeline().draw(block, {});
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(addresses[i], &row[i * size], size);
    }
  });
}

HWY_NOINLINE void Painter::draw_solids() {
  if (solids_.count != 0) {
    draw(solid_pipeline_, solids_);
  }
}

HWY_NOINLINE void Painter::draw_edges() {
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
    // The kernels go by the list's width in choosing how far ahead to fetch.
    int left = dst_.width();
    int right = 0;
    for (const Run& run : runs) {
      left = std::min<int>(left, run.x);
      right = std::max(right, end_of(run));
    }
    pipeline.draw(RunList{.runs = runs,
                          .pixels = reinterpret_cast<const std::byte*>(coverage_.data()),
                          .dst = rows_at(dst_, {left, 0}),
                          .left = left,
                          .right = right},
                  root_position(dst_, {left, 0}));
  }
  batch.count = 0;
  batch.pixels = 0;
}

Pipeline Painter::coverage_pipeline() const {
  return {dst_, {Format::alpha8}, {.blend = ink_.blend, .tint = ink_.color, .dither = ink_.dither}};
}

}  // namespace softblit::detail
