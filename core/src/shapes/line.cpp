#include <cmath>
#include <utility>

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

/// The steps from `start`, forwards or backwards, that land in `visible`.
Range steps_into(Range visible, std::int64_t start, bool forwards) {
  visible = visible.moved(-start);
  return forwards ? visible : Range{1 - visible.end, 1 - visible.begin};
}

/// Bresenham's line, from any step on: the nearest pixel at each step along the longer axis.
void draw_thin(const Painter& painter, const Segment& line, Range columns, Range rows) {
  const std::int64_t sign = line.dx > 0 ? 1 : -1;
  const bool steep = line.dy >= std::abs(line.dx);
  const auto longer = static_cast<std::uint64_t>(steep ? line.dy : std::abs(line.dx));
  const auto shorter = static_cast<std::uint64_t>(steep ? std::abs(line.dx) : line.dy);
  const Range across = steps_into(columns, line.x, sign > 0);
  const Range down = steps_into(rows, line.y, true);

  // After `i` steps it has moved (i * shorter + longer / 2) / longer pixels aside.
  const auto first_step_aside = [&](std::int64_t distance) {
    const auto goal = static_cast<std::uint64_t>(std::max<std::int64_t>(distance, 0));
    return static_cast<std::int64_t>(goal == 0 ? 0
                                     : goal > shorter
                                         ? longer + 1
                                         : (goal * longer - longer / 2 - 1) / shorter + 1);
  };
  const Range aside = steep ? across : down;
  const Range steps =
      (steep ? down : across).within({first_step_aside(aside.begin), first_step_aside(aside.end)});
  if (steps.empty()) {
    return;
  }
  const std::uint64_t passed = static_cast<std::uint64_t>(steps.begin) * shorter + longer / 2;
  const auto moved = static_cast<std::int64_t>(passed / longer);
  const std::uint32_t straight = steep ? Dots::place(0, 1) : Dots::place(sign, 0);
  const std::uint32_t diagonal = Dots::place(sign, 1);
  std::uint32_t place = Dots::place(line.x + sign * (steep ? moved : steps.begin),
                                    line.y + (steep ? steps.begin : moved));
  painter.solid_dots(steps.size(), [=, rest = passed % longer]() mutable {
    const bool turns = rest >= longer - shorter;
    rest += turns ? shorter - longer : shorter;
    return std::exchange(place, place + (turns ? diagonal : straight));
  });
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

  /// How much shallower each column further from the middle is.
  double depth_per_column() const { return depth_per_column_; }

 private:
  double middle_x_, middle_y_, slope_, depth_per_column_, columns_per_depth_, half_;
};

/// A smooth line's row is narrow if it crosses only the sides, and at most this many pixels.
constexpr int widest_narrow_row = 32;

/// Every row has the same few steps, so that no branch depends on where the line falls.
void draw_narrow_rows(Painter& painter, const Segment& line, const Band& sides, Range strip,
                      Range rows) {
  // Depths are in fixed point, in which a whole pixel is 255.
  constexpr int fraction = 16;
  constexpr std::int64_t whole = std::int64_t{255} << fraction;
  const double spread = sides.spread(-0.5);
  const auto count = static_cast<std::int64_t>(2 * spread) + 1;
  const double scale = sides.depth_per_column() * whole;
  const auto step = static_cast<std::int64_t>(scale);
  const std::int64_t deepest = (line.width + 1) * whole / 2;
  // A run costs as much as a few dots, and cannot leave out the pixels that have no coverage.
  const bool as_runs = count > 4 && painter.ignores_clear();

  Dots dots;
  std::size_t size = 0;
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    if (size + widest_narrow_row > Dots::capacity) {
      painter.draw_dots(dots, std::exchange(size, 0), false);
    }
    const double middle = sides.middle(static_cast<double>(y - line.y));
    auto first = static_cast<std::int64_t>(middle - spread);
    first += static_cast<double>(first) <= middle - spread ? 1 : 0;
    const Range columns = Range{first, first + count}.within(strip.moved(-line.x));
    const auto offset = static_cast<std::int64_t>((static_cast<double>(first) - middle) * scale);
    const auto coverage_at = [&](std::int64_t x) {
      const std::int64_t depth = deepest - std::abs(offset + (x - first) * step);
      return static_cast<std::uint8_t>(
          (std::clamp<std::int64_t>(depth, 0, whole) + (1 << (fraction - 1))) >> fraction);
    };
    if (as_runs && !columns.empty()) {
      std::uint8_t* out = painter.partial(columns.moved(line.x), y);
      for (std::int64_t x = columns.begin; x < columns.end; ++x) {
        *out++ = coverage_at(x);
      }
      continue;
    }
    for (std::int64_t x = columns.begin; x < columns.end; ++x) {
      const std::uint8_t coverage = coverage_at(x);
      painter.fetch(line.x + x, y);
      dots.places[size] = Dots::place(line.x + x, y);
      dots.coverage[size] = coverage;
      size += coverage > 0 ? 1 : 0;
    }
  }
  painter.draw_dots(dots, size, false);
}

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

  Range narrow;
  if (line.smooth && 2 * sides.spread(-0.5) < widest_narrow_row - 1) {
    narrow = rows.within(Range{line.y, line.y + line.dy + 1}.grown(-(line.width / 2 + 2)));
    draw_narrow_rows(painter, line, sides, strip, narrow);
  }
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    if (narrow.contains(y)) {
      y = narrow.end - 1;
      continue;
    }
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
  if (line.is_thin()) {
    draw_thin(painter, line, columns, rows);
    return;
  }
  for_each_strip(columns, [&](Range strip) {
    const bool cut = strip.size() < line.columns().size();
    const Range crossed = cut ? rows.within(line.rows_crossing(strip)) : rows;
    if (!crossed.empty()) {
      draw_turned(painter, line, strip, crossed);
    }
  });
  painter.finish();
}

}  // namespace softblit::detail
