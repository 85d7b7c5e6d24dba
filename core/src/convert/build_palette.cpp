// Chooses a picture's palette: its own colours, or else by splitting and then refining clusters.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <softblit/core/convert.hpp>
#include <softblit/core/error.hpp>

#include "convert/straight_rows.hpp"
#include "simd/kernels.hpp"
#include "simd/search_table.hpp"

namespace softblit {
namespace {

using namespace detail;

/// The picture's colours in order of appearance, if there are at most `limit`.
/// Without `hidden`, every transparent pixel counts as transparent black.
std::optional<std::vector<Color>> own_colors(const View& source, std::size_t limit, bool hidden) {
  std::vector<Color> colors;
  std::array<std::optional<Bgra>, 1024> seen{};
  StraightRows rows(source);
  for (int y = 0; y < source.height(); ++y) {
    for (const Bgra stored : rows[y]) {
      const Bgra pixel = hidden || stored > color_bits ? stored : 0;
      std::size_t slot = pixel * 0x9E3779B1U >> 22;
      while (seen[slot] && seen[slot] != pixel) {
        slot = (slot + 1) % seen.size();
      }
      if (!seen[slot]) {
        if (colors.size() == limit) {
          return std::nullopt;
        }
        seen[slot] = pixel;
        colors.push_back(unpack(pixel));
      }
    }
  }
  return colors;
}

/// A number of premultiplied pixels, as their sum.
struct Cluster {
  std::array<double, 4> sum{};
  double count = 0;

  void add(Bgra pixel, double times) {
    for (std::size_t i = 0; i < sum.size(); ++i) {
      sum[i] += (pixel >> 8 * i & 255) * times;
    }
    count += times;
  }

  Cluster minus(Cluster other) const {
    std::ranges::transform(sum, other.sum, other.sum.begin(), std::minus());
    return {other.sum, count - other.count};
  }

  Bgra mean() const {
    Bgra pixel = 0;
    for (std::size_t i = 0; i < sum.size(); ++i) {
      pixel |= static_cast<Bgra>(std::lround(sum[i] / count)) << 8 * i;
    }
    return pixel;
  }

  /// The squared error is a constant less this.
  double merit() const {
    double total = 0;
    for (const double channel : sum) {
      total += channel * channel / count;
    }
    return total;
  }
};

struct Sample {
  Bgra pixel;
  std::uint32_t count;
};

/// The picture's premultiplied colours and how often each occurs. If there are very many, near ones
/// are pooled, so that time and memory stay bounded.
class Histogram {
 public:
  void add(Bgra pixel) {
    Cell& cell = cell_for(pixel);
    for (std::size_t i = 0; i < cell.sum.size(); ++i) {
      cell.sum[i] += pixel >> 8 * i & 255;
    }
    if (cell.count++ == 0 && ++used_ > cells_.size() / 2) {
      coarsen();
    }
  }

  std::vector<Sample> samples() const {
    std::vector<Sample> found;
    for (const Cell& cell : cells_) {
      if (cell.count != 0) {
        Cluster pixels = {{}, static_cast<double>(cell.count)};
        std::ranges::copy(cell.sum, pixels.sum.begin());
        found.push_back({pixels.mean(), cell.count});
      }
    }
    return found;
  }

 private:
  struct Cell {
    std::array<std::uint64_t, 4> sum{};
    Bgra key = 0;
    std::uint32_t count = 0;
  };

  static constexpr int slot_bits = 16;

  Cell& cell_for(Bgra pixel) {
    const Bgra key = pixel & mask_;
    std::size_t slot = key * 0x9E3779B1U >> (32 - slot_bits);
    while (cells_[slot].count != 0 && cells_[slot].key != key) {
      slot = (slot + 1) % cells_.size();
    }
    cells_[slot].key = key;
    return cells_[slot];
  }

  /// Drops one more bit of every channel.
  void coarsen() {
    mask_ &= mask_ << 1 & 0xFEFEFEFE;
    used_ = 0;
    for (const Cell& old : std::exchange(cells_, std::vector<Cell>(cells_.size()))) {
      if (old.count != 0) {
        Cell& cell = cell_for(old.key);
        used_ += cell.count == 0 ? 1 : 0;
        cell.count += old.count;
        std::ranges::transform(cell.sum, old.sum, cell.sum.begin(), std::plus());
      }
    }
  }

  std::vector<Cell> cells_ = std::vector<Cell>(std::size_t{1} << slot_bits);
  std::size_t used_ = 0;
  Bgra mask_ = opaque_white;
};

/// Some samples, and the cut across one channel that would lower their squared error the most.
struct ColorBox {
  std::span<Sample> samples;
  Cluster all;
  double gain = 0;
  int shift = 0;
  unsigned last_below = 0;

  explicit ColorBox(std::span<Sample> held) : samples(held) {
    for (const int channel : {0, 8, 16, 24}) {
      std::array<Cluster, 256> by_value{};
      all = {};
      for (const Sample& sample : samples) {
        by_value[sample.pixel >> channel & 255].add(sample.pixel, sample.count);
        all.add(sample.pixel, sample.count);
      }
      Cluster above = all;
      for (unsigned value = 0; (above = above.minus(by_value[value])).count > 0; ++value) {
        if (by_value[value].count > 0) {
          consider(all.minus(above).merit() + above.merit() - all.merit(), channel, value);
        }
      }
    }
  }

  void consider(double cut_gain, int channel, unsigned value) {
    if (cut_gain > gain) {
      gain = cut_gain;
      shift = channel;
      last_below = value;
    }
  }
};

/// Cuts the box that gains most, again and again.
std::vector<Bgra> split(std::span<Sample> samples, std::size_t limit) {
  std::vector<ColorBox> boxes = {ColorBox(samples)};
  while (boxes.size() < limit) {
    ColorBox& best = *std::ranges::max_element(boxes, {}, &ColorBox::gain);
    if (best.gain == 0) {
      break;
    }
    const std::span<Sample> both = best.samples;
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that it returns.
    const auto middle = std::partition(both.begin(), both.end(), [&](const Sample& sample) {
      return (sample.pixel >> best.shift & 255) <= best.last_below;
    });
    best = ColorBox({both.begin(), middle});
    boxes.emplace_back(std::span(middle, both.end()));
  }
  std::vector<Bgra> means(boxes.size());
  std::ranges::transform(boxes, means.begin(), [](const ColorBox& box) { return box.all.mean(); });
  return means;
}

/// Moves each entry to the mean of the samples nearest to it, a few times (k-means).
void refine(std::vector<Bgra>& entries, std::span<const Sample> samples) {
  constexpr int rounds = 4;
  const auto nearest = kernels().steps->nearest;
  SearchTable table;
  for (int round = 0; round < rounds; ++round) {
    table.assign(entries);
    std::vector<Cluster> clusters(entries.size());
    for (const Sample& sample : samples) {
      clusters[nearest(table, sample.pixel)].add(sample.pixel, sample.count);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
      entries[i] = clusters[i].count > 0 ? clusters[i].mean() : entries[i];
    }
  }
}

std::vector<Color> representative_colors(const View& source, std::size_t limit) {
  Histogram histogram;
  bool transparent = false;
  StraightRows rows(source);
  for (int y = 0; y < source.height(); ++y) {
    for (const Bgra pixel : rows[y]) {
      if (pixel > color_bits) {
        histogram.add(pixel >= alpha_bits ? pixel : premultiply(unpack(pixel)));
      } else {
        transparent = true;
      }
    }
  }
  // What is transparent stays exactly so.
  std::vector<Color> colors(transparent ? 1 : 0, Color{0, 0, 0, 0});
  std::vector<Sample> samples = histogram.samples();
  std::vector<Bgra> entries = split(samples, limit - colors.size());
  refine(entries, samples);
  std::ranges::transform(entries, std::back_inserter(colors), unpremultiply);
  return colors;
}

}  // namespace

Palette build_palette(const View& source, int max_colors) {
  if (max_colors < 2 || max_colors > static_cast<int>(Palette::max_size)) {
    throw Error("max_colors is " + std::to_string(max_colors) + ", and must be from 2 to 256");
  }
  for (const bool hidden : {true, false}) {
    if (const auto colors = own_colors(source, max_colors, hidden)) {
      return Palette(*colors);
    }
  }
  return Palette(representative_colors(source, max_colors));
}

}  // namespace softblit
