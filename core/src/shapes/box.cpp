// Rectangles, rounded rectangles and ellipses. An outline is a box less a smaller one: its hole.
#include "shapes/corner.hpp"

namespace softblit::detail {
namespace {

/// The box that is `depth` inside `box` all round. It may be empty.
Box hole_of(const Box& box, std::int64_t depth) {
  const auto shrink = [&](std::uint32_t length) {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(length - 2 * depth, 0));
  };
  if (shrink(box.w) == 0 || shrink(box.h) == 0) {
    return {};
  }
  return {box.x + depth, box.y + depth,       shrink(box.w),
          shrink(box.h), shrink(box.round_w), shrink(box.round_h)};
}

Range columns_of(const Box& box) {
  return {box.x, box.x + box.w};
}

Range rows_of(const Box& box) {
  return {box.y, box.y + box.h};
}

Box moved_box(Box box, Point offset) {
  box.x += offset.x;
  box.y += offset.y;
  return box;
}

/// Paints the rows that have no curve in them.
void paint_straight(const Painter& painter, const Box& box, const Box& hole, Range columns,
                    Range rows) {
  if (hole.w == 0) {
    painter.block(columns, rows);
    return;
  }
  const Range beside = rows.within(rows_of(hole));
  painter.block(columns, rows.within({box.y, hole.y}));
  painter.block(columns.within({box.x, hole.x}), beside);
  painter.block(columns.within({columns_of(hole).end, columns.end}), beside);
  painter.block(columns, rows.within({rows_of(hole).end, rows.end}));
}

/// Paints the rows that the corners cut into, within one strip. Each is worked out for the left
/// half, in columns that count from the box's first, and mirrored.
class CurvedRows {
 public:
  CurvedRows(Painter& painter, const Box& box, const Box& hole, Range strip)
      : painter_(painter),
        x_(box.x),
        w_(box.w),
        depth_(hole.w == 0 ? std::int64_t{UINT32_MAX} : hole.x - box.x),
        outer_(box),
        inner_(hole),
        left_(strip.moved(-x_).within({0, (w_ + 1) / 2})),
        right_(mirrored(strip.moved(-x_)).within({0, w_ / 2})),
        needed_(left_.empty()    ? right_
                : right_.empty() ? left_
                                 : Range{std::min(left_.begin, right_.begin), left_.end}),
        strip_(strip) {}

  /// `row` counts from the nearer of the box's top and bottom, and `ys` are where it shows.
  void paint_crisp(std::int64_t row, std::span<const std::int64_t> ys) const {
    const std::int64_t first = outer_.first_inside(row);
    std::int64_t end = w_;
    if (row >= depth_) {
      // Every pixel that has a neighbour outside is drawn, so the outline has no gaps.
      end = std::max(first + 1, outer_.first_inside(row - 1));
      if (depth_ > 1) {
        end = std::max(end, depth_ + inner_.first_inside(row - depth_));
      }
    }
    for (const std::int64_t y : ys) {
      if (2 * end >= w_) {
        paint_solid({first, w_ - first}, y);
      } else {
        paint_solid({first, end}, y);
        paint_solid(mirrored({first, end}), y);
      }
    }
  }

  void paint_smooth(std::int64_t row, std::span<const std::int64_t> ys) {
    const Corner::Arc outer = outer_.arc(row);
    const Range rim = outer.columns;
    outer_.cover(outer, rim.within(needed_),
                 [&](std::int64_t column, std::uint8_t coverage) { at(column) = coverage; });
    if (row < depth_) {
      for (const std::int64_t y : ys) {
        paint_left(rim, y);
        paint_solid({rim.end, w_ - rim.end}, y);
        paint_right(rim, y);
      }
      return;
    }
    const Corner::Arc inner = inner_.arc(row - depth_);
    const Range hole = inner.columns.moved(depth_);
    inner_.cover(inner, inner.columns.within(needed_.moved(-depth_)),
                 [&](std::int64_t inner_column, std::uint8_t coverage) {
                   const std::int64_t column = inner_column + depth_;
                   const int whole = column < rim.end ? at(column) : 255;
                   at(column) = static_cast<std::uint8_t>(std::max(whole - coverage, 0));
                 });
    for (const std::int64_t y : ys) {
      if (hole.begin <= rim.end) {
        paint_left({rim.begin, hole.end}, y);
        paint_right({rim.begin, hole.end}, y);
        continue;
      }
      paint_left(rim, y);
      paint_solid({rim.end, hole.begin}, y);
      paint_left(hole, y);
      paint_right(hole, y);
      paint_solid(mirrored({rim.end, hole.begin}), y);
      paint_right(rim, y);
    }
  }

 private:
  Range mirrored(Range columns) const { return {w_ - columns.end, w_ - columns.begin}; }
  std::uint8_t& at(std::int64_t column) { return coverage_[column - needed_.begin]; }

  void paint_solid(Range columns, std::int64_t y) const {
    painter_.solid(columns.moved(x_).within(strip_), y);
  }

  void paint_left(Range columns, std::int64_t y) {
    if (columns = columns.within(left_); !columns.empty()) {
      std::copy_n(&at(columns.begin), columns.size(), painter_.partial(columns.moved(x_), y));
    }
  }

  void paint_right(Range columns, std::int64_t y) {
    if (columns = columns.within(right_); !columns.empty()) {
      const std::uint8_t* first = &at(columns.begin);
      std::reverse_copy(first, first + columns.size(),
                        painter_.partial(mirrored(columns).moved(x_), y));
    }
  }

  Painter& painter_;
  std::int64_t x_, w_, depth_;
  Corner outer_, inner_;
  /// The columns of the left half that show, those whose mirror images show, and both.
  Range left_, right_, needed_;
  Range strip_;
  std::array<std::uint8_t, strip_width> coverage_;
};

}  // namespace

Rect BoxShape::bounds(Point offset) const {
  const Box placed = moved_box(box, offset);
  return saturated_rect(columns_of(placed), rows_of(placed));
}

HWY_FLATTEN void BoxShape::draw(const MutView& dst, Point offset) const {
  const Box placed = moved_box(box, offset);
  const Range all_rows = rows_of(placed);
  const Range columns = columns_of(placed).within(columns_of(dst.bounds()));
  const Range rows = all_rows.within(rows_of(dst.bounds()));
  if (columns.empty() || rows.empty()) {
    return;
  }
  const Box hole = hole_of(placed, depth);
  const Range straight = all_rows.grown(-((std::int64_t{box.round_h} + 1) / 2));
  Painter painter(dst, ink);
  paint_straight(painter, placed, hole, columns, rows.within(straight));
  if (box.round_h == 0) {
    return;
  }
  // The curved rows that show, counted from the top and from the bottom. A middle row is the top's.
  const Range upper = rows.within({rows.begin, straight.begin}).moved(-all_rows.begin);
  const Range lower = {all_rows.end - rows.end,
                       all_rows.end - std::max({straight.begin, straight.end, rows.begin})};
  for_each_strip(columns, [&](Range strip) {
    CurvedRows curved(painter, placed, hole, strip);
    const auto paint = [&](std::int64_t row) {
      // A row and its mirror image are worked out once.
      const std::array both = {all_rows.begin + row, all_rows.end - 1 - row};
      const std::span ys(both.begin() + (upper.contains(row) ? 0 : 1),
                         both.end() - (lower.contains(row) ? 0 : 1));
      ink.antialias ? curved.paint_smooth(row, ys) : curved.paint_crisp(row, ys);
    };
    for (const Range part : {upper, lower.within({lower.begin, upper.begin}),
                             lower.within({std::max(upper.begin, upper.end), lower.end})}) {
      for (std::int64_t row = part.begin; row < part.end; ++row) {
        paint(row);
      }
    }
  });
  painter.finish();
}

}  // namespace softblit::detail
