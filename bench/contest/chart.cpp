// A dot for each contest. Those whose names differ only after the last slash share a row.
#include "chart.hpp"

#include <array>
#include <cmath>
#include <fstream>

#include <softblit/core/error.hpp>

namespace softblit::bench {
namespace {

constexpr std::array series_colors = {"#e69f00", "#009e73", "#0072b2", "#cc79a7", "#555555"};
constexpr int label_width = 230;
constexpr int plot_width = 520;
constexpr int top = 64;
constexpr int row_height = 20;

struct Dot {
  std::size_t row;
  std::size_t series;
  double doublings;
};

std::size_t place_of(std::vector<std::string>& names, const std::string& name) {
  const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  if (place == names.size()) {
    names.push_back(name);
  }
  return place;
}

struct Plot {
  Plot(std::span<const Outcome> outcomes, Speeds Outcome::*rival, bool shares_rows) {
    for (const Outcome& outcome : outcomes) {
      if (outcome.ours && outcome.*rival) {
        const std::string& name = outcome.contest;
        const std::size_t cut = shares_rows ? name.rfind('/') : std::string::npos;
        dots.push_back({place_of(rows, name.substr(0, cut)),
                        place_of(series, cut == std::string::npos ? "" : name.substr(cut + 1)),
                        std::log2(outcome.ours.best() / (outcome.*rival).best())});
        lowest = std::min(lowest, std::floor(dots.back().doublings));
        highest = std::max(highest, std::ceil(dots.back().doublings));
      }
    }
  }

  long x(double doublings) const {
    return label_width + std::lround((doublings - lowest) / (highest - lowest) * plot_width);
  }
  static std::size_t y(std::size_t row) { return top + row * row_height + row_height / 2; }

  std::vector<std::string> rows;
  std::vector<std::string> series;
  std::vector<Dot> dots;
  double lowest = 0;
  double highest = 1;
};

void write_svg(std::ostream& out, const Plot& plot, const char* rival) {
  const auto text = [&](auto x, auto y, const char* anchor, const auto&... words) {
    out << "<text x='" << x << "' y='" << y << "' dy='4' text-anchor='" << anchor << "'>";
    (out << ... << words) << "</text>\n";
  };
  const auto line = [&](auto x1, auto y1, auto x2, auto y2, const char* color) {
    out << "<path d='M" << x1 << ' ' << y1 << 'L' << x2 << ' ' << y2 << "' stroke='" << color
        << "'/>\n";
  };
  const auto dot = [&](auto x, auto y, std::size_t series) {
    out << "<circle cx='" << x << "' cy='" << y << "' r='5' stroke='white' fill='"
        << series_colors.at(series) << "'/>\n";
  };
  const std::size_t bottom = top + plot.rows.size() * row_height;
  out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << label_width + plot_width + 30
      << "' height='" << bottom + 30 << "' font-family='sans-serif' font-size='12'>\n"
      << "<rect width='100%' height='100%' fill='white'/>\n";
  text(label_width, 16, "start", "softblit's speed over ", rival, ". Further right is faster.");
  for (std::size_t i = 0; plot.series.size() > 1 && i < plot.series.size(); ++i) {
    dot(label_width + 5 + 100 * i, 42, i);
    text(label_width + 15 + 100 * i, 42, "start", plot.series[i]);
  }
  for (std::size_t row = 0; row < plot.rows.size(); ++row) {
    line(label_width, Plot::y(row), label_width + plot_width, Plot::y(row), "#eeeeee");
    text(label_width - 12, Plot::y(row), "end", plot.rows[row]);
  }
  for (auto tick = static_cast<int>(plot.lowest); tick <= plot.highest; ++tick) {
    line(plot.x(tick), top, plot.x(tick), bottom, tick == 0 ? "black" : "#cccccc");
    text(plot.x(tick), bottom + 14, "middle", std::exp2(tick), 'x');
  }
  for (const Dot& each : plot.dots) {
    dot(plot.x(each.doublings), Plot::y(each.row), each.series);
  }
  out << "</svg>\n";
}

}  // namespace

void write_chart(const std::string& path, std::span<const Outcome> outcomes) {
  const bool has_peers = std::ranges::any_of(outcomes, [](auto& one) { return bool(one.peer); });
  Speeds Outcome::*rival = has_peers ? &Outcome::peer : &Outcome::floor;
  Plot plot(outcomes, rival, true);
  if (plot.series.size() > series_colors.size()) {
    plot = Plot(outcomes, rival, false);
  }
  if (plot.dots.empty()) {
    throw Error("--chart: nothing ran beside a peer or a floor");
  }
  std::ofstream file(path);
  write_svg(file, plot, has_peers ? "the fastest peer's" : "the floor's");
  if (!file.flush()) {
    throw Error(path + ": it cannot be written");
  }
}

}  // namespace softblit::bench
