// Stretching along the axes, and the nine-slice panels that are made of it.
#include "transform/draws.hpp"

namespace softblit::detail {
namespace {

/// Counts through floor((start + i * step) / divisor) without dividing.
class Ratio {
 public:
  Ratio(std::int64_t start, std::int64_t step, std::int64_t divisor)
      : whole_(start / divisor),
        part_(start % divisor),
        whole_step_(step / divisor),
        part_step_(step % divisor),
        divisor_(divisor) {}

  int value() const { return static_cast<int>(whole_); }

  int next() {
    const int current = value();
    part_ += part_step_;
    const bool carry = part_ >= divisor_;
    part_ -= carry ? divisor_ : 0;
    whole_ += whole_step_ + (carry ? 1 : 0);
    return current;
  }

 private:
  std::int64_t whole_, part_, whole_step_, part_step_, divisor_;
};

/// The source pixel under the centre of each of `to` pixels, from pixel `first` on.
Ratio nearest_pixels(std::int64_t first, std::int64_t from, std::int64_t to) {
  return {(2 * first + 1) * from, 2 * from, 2 * to};
}

/// The two source pixels around a destination pixel's centre, and the second one's share of 256.
struct Pair {
  int first;
  int second;
  int share;
};

class Pairs {
 public:
  Pairs(std::int64_t first, std::int64_t from, std::int64_t to)
      : centres_((2 * first + 1) * from * 256 + to, 2 * from * 256, 2 * to),
        last_(static_cast<int>(from) - 1) {}

  Pair peek() const {
    const int position = std::clamp(centres_.value() - 128, 0, last_ * 256);
    return {position >> 8, std::min((position >> 8) + 1, last_), position & 255};
  }

  Pair next() {
    const Pair pair = peek();
    centres_.next();
    return pair;
  }

 private:
  Ratio centres_;
  int last_;
};

/// `area` is the visible part of `to`.
void draw_nearest(const MutView& dst, Rect to, Rect area, const Grid& grid,
                  const Pipeline& pipeline) {
  Tile tile;
  std::array<int, Tile::capacity + pitch_step> columns;
  std::array<int, Tile::capacity / pitch_step> rows;
  Ratio xs = nearest_pixels(std::int64_t{area.x} - to.x, grid.size.w, to.w);
  for (int x = area.x; x < area.right(); x += Tile::capacity) {
    const int width = std::min(area.x + area.w - x, Tile::capacity);
    std::generate_n(columns.begin(), width, [&] { return xs.next(); });
    const MutRows picked = tile.rows(width, grid.bytes);

    Ratio ys = nearest_pixels(std::int64_t{area.y} - to.y, grid.size.h, to.h);
    for (int y = area.y; y < area.bottom();) {
      // Source rows that are drawn several times over are picked once, if they are long.
      const bool reuse = width > 128 && to.h > grid.size.h;
      std::array<int, Tile::capacity / pitch_step> repeats;
      int count = 0;
      int height = 0;
      for (; count < Tile::capacity / Tile::pitch(width) && y + height < area.bottom(); ++count) {
        rows[count] = ys.next();
        for (repeats[count] = 1, ++height;
             reuse && y + height < area.bottom() && ys.value() == rows[count]; ++height) {
          ys.next();
          ++repeats[count];
        }
      }
      kernels().sample_steps->pick(picked, grid, std::span(columns).first(width),
                                   std::span(rows).first(count));
      if (!reuse) {
        draw_area(pipeline, dst, {x, y, width, height}, picked);
      }
      for (int i = 0, top = y; reuse && i < count; top += repeats[i++]) {
        draw_area(pipeline, dst, {x, top, width, repeats[i]},
                  {picked.first + i * picked.stride, 0});
      }
      y += height;
    }
  }
}

/// Bilinear scaling of one strip of columns: first across, for each source row that is needed, and
/// then down.
class BilinearStrip {
 public:
  static constexpr int widest = 256;

  BilinearStrip(const Grid& grid, const Filtering& filtering, Pairs& xs, int width)
      : grid_(grid),
        filtering_(filtering),
        steps_(*kernels().sample_steps),
        width_(width),
        pitch_(Tile::pitch(width)) {
    for (int i = 0; i < width; ++i) {
      const Pair pair = xs.next();
      lefts_[i] = pair.first;
      rights_[i] = pair.second;
      weights_[i] = mix_weight(pair.share);
    }
  }

  void draw(const MutView& dst, Rect area, Pairs ys) {
    const int capacity = Tile::capacity / pitch_;
    for (int y = area.y; y < area.bottom();) {
      const Bgra* across = mix_across(ys, area.y + area.h - y);
      // Now for every destination row that needs no other source row.
      for (int slot = 0; y < area.bottom() && ys.peek().second <= rows_[row_count_ - 1];) {
        int height = 0;
        for (; height < capacity && y + height < area.bottom() &&
               ys.peek().second <= rows_[row_count_ - 1];
             ++height) {
          const Pair pair = ys.next();
          while (rows_[slot] != pair.first) {
            ++slot;
          }
          const Bgra* above = across + slot * pitch_;
          steps_.mix_rows(&right_.pixels[height * pitch_], above,
                          above + (pair.second - pair.first) * pitch_, mix_weight(pair.share),
                          width_);
        }
        draw_area(filtering_.pipeline(), dst, {area.x, y, width_, height},
                  right_.rows(width_, sizeof(Bgra)));
        y += height;
      }
    }
  }

 private:
  /// Lists as many of the source rows that come next as fit a tile, and scales them across.
  const Bgra* mix_across(Pairs ys, int rows_left) {
    row_count_ = 0;
    for (; rows_left > 0; --rows_left) {
      const Pair pair = ys.next();
      const int first_new =
          row_count_ == 0 ? pair.first : std::max(pair.first, rows_[row_count_ - 1] + 1);
      if (row_count_ + pair.second - first_new >= Tile::capacity / pitch_) {
        break;
      }
      for (int row = first_new; row <= pair.second; ++row) {
        rows_[row_count_++] = row;
      }
    }
    const auto picked = [&](const Columns& columns, Tile& raw, Tile& spare) {
      steps_.pick(raw.rows(width_, grid_.bytes), grid_, std::span(columns).first(width_),
                  std::span(rows_).first(row_count_));
      return filtering_.prepare(raw, spare, pitch_ * row_count_);
    };
    Bgra* left = picked(lefts_, left_, spare_);
    const Bgra* right = picked(rights_, right_, left == spare_.pixels.data() ? left_ : spare_);
    steps_.mix_columns(left, right, weights_.data(), pitch_, row_count_);
    return left;
  }

  using Columns = std::array<int, widest + pitch_step>;

  const Grid& grid_;
  const Filtering& filtering_;
  const SampleSteps& steps_;
  int width_;
  int pitch_;
  Columns lefts_;
  Columns rights_;
  std::array<std::uint32_t, widest + pitch_step> weights_;
  std::array<int, Tile::capacity / pitch_step> rows_;
  int row_count_ = 0;
  Tile left_;
  /// Also holds the finished rows.
  Tile right_;
  Tile spare_;
};

void draw_bilinear(const MutView& dst, Rect to, Rect area, const Grid& grid,
                   const Filtering& filtering) {
  Pairs xs(std::int64_t{area.x} - to.x, grid.size.w, to.w);
  const Pairs ys(std::int64_t{area.y} - to.y, grid.size.h, to.h);
  for (int x = area.x; x < area.right(); x += BilinearStrip::widest) {
    const int width = std::min(area.x + area.w - x, BilinearStrip::widest);
    BilinearStrip(grid, filtering, xs, width).draw(dst, {x, area.y, width, area.h}, ys);
  }
}

void draw_stretched(const MutView& dst, Rect to, const Grid& grid, const Source& source,
                    const BlitOptions& options) {
  const Rect area = intersect(to, dst.bounds());
  if (area.empty() || grid.size.empty()) {
    return;
  }
  fetch_first_rows(dst, area);
  if (options.filter == Filter::bilinear) {
    draw_bilinear(dst, to, area, grid, Filtering(dst, source, options));
  } else if (to.size() == grid.size) {
    draw_unscaled(dst, to.position(), grid, Pipeline(dst, source, options));
  } else {
    draw_nearest(dst, to, area, grid, Pipeline(dst, source, options));
  }
}

/// Where three slices start and the last one ends, with borders that shrink to fit `length`.
std::array<int, 4> cuts(int before, int after, int length) {
  const std::int64_t first = std::max(before, 0);
  const std::int64_t borders = first + std::max(after, 0);
  if (borders <= length) {
    return {0, static_cast<int>(first), static_cast<int>(length - (borders - first)), length};
  }
  const auto middle = static_cast<int>(first * length / borders);
  return {0, middle, middle, length};
}

}  // namespace

void draw_scaled(const MutView& dst, Rect to, const Picture& picture, const BlitOptions& options) {
  draw_stretched(dst, to, picture.grid, picture.source, options);
}

void draw_nine_slice(const MutView& dst, Rect to, Insets borders, const Picture& picture,
                     const BlitOptions& options) {
  const Size size = picture.grid.size;
  if (to.empty() || size.empty()) {
    return;
  }
  const auto from_x = cuts(borders.left, borders.right, size.w);
  const auto from_y = cuts(borders.top, borders.bottom, size.h);
  const auto to_x = cuts(from_x[1], size.w - from_x[2], to.w);
  const auto to_y = cuts(from_y[1], size.h - from_y[2], to.h);
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      const auto slice = [&](const std::array<int, 4>& x, const std::array<int, 4>& y) {
        return Rect{x[column], y[row], x[column + 1] - x[column], y[row + 1] - y[row]};
      };
      if (const Rect from = slice(from_x, from_y); !from.empty()) {
        draw_stretched(dst, moved(slice(to_x, to_y), to.position()), picture.grid.sub(from),
                       picture.source, options);
      }
    }
  }
}

}  // namespace softblit::detail
