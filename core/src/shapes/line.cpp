#include <cmath>

#include "shapes/painter.hpp"

namespace softblit::detail {
namespace {

/// A line where it is drawn. It runs downwards.
struct Segment {
  Segment(const LineShape& line, Point offset)
      : x(std::int64_t{line.from.x} + offset.x),
        y(std::int64_t{line.from.y} + offset.y),
        dx(std::int64_t{line.to.x} - line.from.x),
        dy(std::int64_t{line.to.y} - line.from.y),
        width(line.width),
        smooth(line.ink.antialias) {}

  bool slants() const { return dx != 0 && dy != 0; }
  bool is_thin() const { return width == 1 && !smooth; }

  /// How far past the end pixels the ink may reach, across or down.
  Range reach() const {
    // The corner of a turned square is at most 0.71 of its side from the middle.
    return slants() && !is_thin() ? Range{0, 0}.grown(width * 3 / 4 + 2)
                                  : Range{0, width - 1}.moved(-(width / 2));
  }

  Range columns() const { return extent(std::min(x, x + dx), std::max(x, x + dx)); }
  Range rows() const { return extent(y, y + dy); }

  /// The rows in which a slanting line may touch those columns.
  Range rows_crossing(Range strip) const {
    const std::int64_t margin = reach().end + 1;
    const double slope = static_cast<double>(dy) / static_cast<double>(dx);
    const auto row_at = [&](std::int64_t column) {
      const double down = static_cast<double>(column - x) * slope;
      return y + static_cast<std::int64_t>(std::clamp(down, 0.0, static_cast<double>(dy)));
    };
    const std::int64_t a = row_at(strip.begin - margin);
    const std::int64_t b = row_at(strip.end + margin);
    return Range{std::min(a, b), std::max(a, b) + 1}.grown(margin);
  }

  std::int64_t x, y, dx, dy, width;
  bool smooth;

 private:
  Range extent(std::int64_t first, std::int64_t last) const {
    return width > 0 ? Range{first + reach().begin, last + reach().end + 1} : Range{};
  }
};

/// The whole part of `start / divisor`, then of `(start + step) / divisor`, and so on.
class Quotients {
 public:
  Quotients(std::uint64_t start, std::uint32_t step, std::uint32_t divisor)
      : whole_(start / divisor),
        rest_(start % divisor),
        whole_step_(step / divisor),
        rest_step_(step % divisor),
        divisor_(divisor) {}

  std::int64_t next() {
    const auto result = static_cast<std::int64_t>(whole_);
    rest_ += rest_step_;
    const bool carry = rest_ >= divisor_;
    whole_ += whole_step_ + (carry ? 1 : 0);
    rest_ -= carry ? divisor_ : 0;
    return result;
  }

 private:
  std::uint64_t whole_, rest_, whole_step_, rest_step_, divisor_;
};

/// Bresenham's line, from any row on: the nearest pixel at each step along the longer axis.
void draw_thin(Painter& painter, const Segment& line, Range strip, Range rows) {
  const auto dx = static_cast<std::uint32_t>(std::abs(line.dx));
  const auto dy = static_cast<std::uint32_t>(line.dy);
  const std::uint64_t passed = static_cast<std::uint64_t>(rows.begin - line.y) * dx;
  const auto paint = [&](Range steps, std::int64_t y) {
    const Range columns = line.dx > 0 ? steps : Range{1 - steps.end, 1 - steps.begin};
    painter.solid(columns.moved(line.x).within(strip), y);
  };
  if (dy >= dx) {
    Quotients columns(passed + dy / 2, dx, dy);
    for (std::int64_t y = rows.begin; y < rows.end; ++y) {
      const std::int64_t column = columns.next();
      paint({column, column + 1}, y);
    }
    return;
  }
  // A row ends at the first step that is nearer to the next row.
  const std::uint64_t first_end = passed + (dx - dx / 2) + (dy - 1);
  Quotients ends(first_end, dx, dy);
  std::int64_t begin = passed == 0 ? 0 : static_cast<std::int64_t>((first_end - dx) / dy);
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    const std::int64_t end = ends.next();
    paint({begin, end}, y);
    begin = end;
  }
}

/// The space between two parallel lines, neither level nor upright. Positions are those of pixels,
/// counted from the line's first, so that neither clipping nor moving it changes a rounding.
class Band {
 public:
  /// (x, y) is the unit vector across the band, whose middle passes through (middle_x, middle_y).
  Band(double x, double y, double middle_x, double middle_y, double thickness)
      : middle_x_(middle_x),
        middle_y_(middle_y),
        slope_(-y / x),
        depth_per_column_(std::abs(x)),
        columns_per_depth_(1 / std::abs(x)),
        half_(thickness / 2) {}

  /// Where the middle crosses a row.
  double middle(double row) const { return middle_x_ + (row - middle_y_) * slope_; }

  /// How far to each side of the middle a row stays at least `depth` inside the band.
  double spread(double depth) const { return (half_ - depth) * columns_per_depth_; }

  /// From 0 to 1, for a pixel that many columns from the middle.
  double coverage(double columns) const {
    return std::clamp(half_ + 0.5 - std::abs(columns) * depth_per_column_, 0.0, 1.0);
  }

 private:
  double middle_x_, middle_y_, slope_, depth_per_column_, columns_per_depth_, half_;
};

/// A wide or smooth line is a turned rectangle: where the band between its sides meets the band
/// between its ends.
void draw_turned(Painter& painter, const Segment& line, Range strip, Range rows) {
  const auto dx = static_cast<double>(line.dx);
  const auto dy = static_cast<double>(line.dy);
  const auto width = static_cast<double>(line.width);
  const double length = std::sqrt(dx * dx + dy * dy);
  // An even width is centred on a pixel's corner, as it is when the line does not slant.
  const double shift = line.width % 2 == 0 ? -0.5 : 0;
  const Band sides(-dy / length, dx / length, shift, shift, width);
  const Band ends(dx / length, dy / length, dx / 2 + shift, dy / 2 + shift, length + width);
  const auto before = static_cast<double>(strip.begin - line.x - 1);
  const auto last = static_cast<double>(strip.end - line.x - 1);

  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    const double between_sides = sides.middle(static_cast<double>(y - line.y));
    const double between_ends = ends.middle(static_cast<double>(y - line.y));
    const auto first_after = [&](double column) {
      column = std::clamp(column, before, last);
      const auto whole = static_cast<std::int64_t>(column);
      return line.x + whole + (static_cast<double>(whole) <= column ? 1 : 0);
    };
    const auto inside_by = [&](double depth) {
      const double a = sides.spread(depth);
      const double b = ends.spread(depth);
      return Range{first_after(std::max(between_sides - a, between_ends - b)),
                   first_after(std::min(between_sides + a, between_ends + b))};
    };
    const auto paint_edge = [&](Range columns) {
      if (columns.empty()) {
        return;
      }
      std::uint8_t* out = painter.partial(columns, y);
      auto column = static_cast<double>(columns.begin - line.x);
      for (std::int64_t i = 0; i < columns.size(); ++i, ++column) {
        out[i] =
            to_byte(sides.coverage(column - between_sides) * ends.coverage(column - between_ends));
      }
    };

    if (!line.smooth) {
      painter.solid(inside_by(0), y);
      continue;
    }
    const Range touched = inside_by(-0.5);
    if (const Range covered = line.width > 2 ? inside_by(0.5) : Range{}; covered.empty()) {
      paint_edge(touched);
    } else {
      paint_edge({touched.begin, covered.begin});
      painter.solid(covered, y);
      paint_edge({covered.end, touched.end});
    }
  }
}

}  // namespace

Rect LineShape::bounds(Point offset) const {
  const Segment line(*this, offset);
  return saturated_rect(line.columns(), line.rows());
}

HWY_FLATTEN void LineShape::draw(const MutView& dst, Point offset) const {
  const Segment line(*this, offset);
  const Range columns = line.columns().within(columns_of(dst.bounds()));
  const Range rows = line.rows().within(rows_of(dst.bounds()));
  if (columns.empty() || rows.empty()) {
    return;
  }
  Painter painter(dst, ink);
  if (!line.slants()) {
    painter.block(columns, rows);
    return;
  }
  for_each_strip(columns, [&](Range strip) {
    const bool cut = strip.size() < line.columns().size();
    const Range crossed = cut ? rows.within(line.rows_crossing(strip)) : rows;
    if (crossed.empty()) {
      return;
    }
    if (line.is_thin()) {
      draw_thin(painter, line, strip, crossed);
    } else {
      draw_turned(painter, line, strip, crossed);
    }
  });
  painter.finish();
}

}  // namespace softblit::detail
