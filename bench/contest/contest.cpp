#include "contest.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <random>

#include "chart.hpp"
#include "optimised.hpp"
#include "saved_run.hpp"
#include "table.hpp"

namespace softblit::bench {
namespace {

/// The share of pixels with a colour channel that is further than `tolerance` from the other's.
double share_differing(const View& a, const View& b, int tolerance) {
  const Surface left = convert(a, Format::rgb24);
  const Surface right = convert(b, Format::rgb24);
  double count = 0;
  for (int y = 0; y < left.height(); ++y) {
    const auto* p = reinterpret_cast<const std::uint8_t*>(left.row(y).data());
    const auto* q = reinterpret_cast<const std::uint8_t*>(right.row(y).data());
    for (int i = 0; i < left.width() * 3; i += 3) {
      const auto gap = [&](int n) { return std::abs(p[i + n] - q[i + n]); };
      count += std::max({gap(0), gap(1), gap(2)}) > tolerance ? 1 : 0;
    }
  }
  return count / (static_cast<double>(left.width()) * left.height());
}

/// The contest whose turn it is. Only one holds memory at a time.
class Arena {
 public:
  explicit Arena(const Contest& held)
      : contest(held), scene_(held.make_scene()), background_(scene_.canvas) {
    std::mt19937 random(1);
    const auto upto = [&](int room) { return static_cast<int>(random() % (room + 1)); };
    const Size room = {scene_.canvas.width() - contest.size.w,
                       scene_.canvas.height() - contest.size.h};
    for (Point& at : positions_) {
      at = {upto(room.w), upto(room.h)};
      if (contest.clipped) {
        at.x = upto(1) == 0 ? -contest.size.w / 2 : room.w + contest.size.w / 2;
      }
    }
    expected_ = picture(contest.contenders.front().prepare(scene_));
  }

  void time(benchmark::State& state, const Contender& contender) {
    const Draw& draw = checked(contender);
    if (!draw) {
      state.SkipWithError("it draws another picture");
      return;
    }
    std::size_t next = 0;
    while (state.KeepRunning()) {
      draw(positions_[next++ % positions_.size()]);
    }
    const double pixels = contest.pixels > 0 ? contest.pixels : contest.size.w * contest.size.h;
    const double shown = contest.clipped ? 0.5 : 1;
    state.SetItemsProcessed(std::llround(pixels * shown * static_cast<double>(state.iterations())));
  }

  const Contest& contest;

 private:
  Surface picture(const Draw& draw) {
    const Point at = positions_[0];
    const Rect area =
        intersect({at.x, at.y, contest.size.w, contest.size.h}, scene_.canvas.bounds());
    blit(scene_.canvas, area.position(), background_.sub(area), {.blend = Blend::copy});
    draw(at);
    return Surface(scene_.canvas.sub(area));
  }

  /// The contender's draw, or an empty one if its picture is not ours.
  const Draw& checked(const Contender& contender) {
    const auto [entry, is_new] = draws_.try_emplace(&contender);
    Draw& draw = entry->second;
    if (!is_new) {
      return draw;
    }
    draw = contender.prepare(scene_);
    const bool ours = contender.side == Side::softblit;
    const double share = share_differing(picture(draw), expected_, ours ? 0 : contest.tolerance);
    if (contender.side != Side::floor && share > (ours ? 0 : contest.stray_share)) {
      std::cerr << contest.name << ": " << contender.name << " is left out, because " << share * 100
                << "% of its pixels differ from ours\n";
      draw = nullptr;
    }
    return draw;
  }

  Scene scene_;
  Surface background_;
  Surface expected_;
  std::array<Point, 4096> positions_;
  std::map<const Contender*, Draw> draws_;
};

constexpr const char* common_help = R"(Flags:
  --target=NAME             draw with that SIMD target
  --rounds=N                time each contender N times (default 5)
  --chart=FILE.svg          draw the ratios
  --compare=FILE.json       list what has changed since a saved run
  --benchmark_out=FILE.json save this run
  --benchmark_filter=REGEX  run only those. google-benchmark's other flags work too
)";

/// Gives google-benchmark the flags that are left.
void start_benchmark(std::vector<std::string>& words) {
  // Many short rounds in turns resist a noisy machine better than one long one.
  words.insert(words.begin() + 1, "--benchmark_min_time=0.01");
  std::vector<char*> args(words.size());
  std::ranges::transform(words, args.begin(), [](std::string& word) { return word.data(); });
  int count = static_cast<int>(args.size());
  benchmark::Initialize(&count, args.data());
  if (count > 1) {
    throw Error("bad flag " + std::string(args[1]) + ": try --help");
  }
}

}  // namespace

int run_contests(int argc, char** argv, const MakeContests& make_contests, const std::string& notes,
                 const std::string& help) try {
  Flags flags(argc, argv);
  if (flags.take_switch("--help")) {
    std::cout << common_help << help;
    return 0;
  }
  require_optimised_build();
  force_simd_target(flags.take("--target").value_or(std::string(simd_target())));
  const int rounds = flags.take_number("--rounds", 1, 1000).value_or(5);
  const std::optional<std::string> chart = flags.take("--chart");
  const std::optional<SavedRun> saved(flags.take("--compare"));
  const std::vector<Contest> contests = make_contests(flags);
  // The table is for people. Any other format is google-benchmark's business.
  const bool table = std::ranges::none_of(flags.rest(), [](std::string_view word) {
    return word.starts_with("--benchmark_format=") && !word.ends_with("=console");
  });
  if (!table && (chart || saved)) {
    throw Error("--chart and --compare need the table: use --benchmark_out for another format");
  }
  start_benchmark(flags.rest());
  benchmark::AddCustomContext("simd_target", std::string(simd_target()));
  benchmark::AddCustomContext("peers", notes);

  std::optional<Arena> arena;
  for (const Contest& contest : contests) {
    for (int round = 0; round < rounds; ++round) {
      for (const Contender& contender : contest.contenders) {
        const auto time = [&](benchmark::State& state) {
          if (!arena || &arena->contest != &contest) {
            arena.emplace(contest);
          }
          arena->time(state, contender);
        };
        benchmark::RegisterBenchmark((contest.name + "/" + contender.name).c_str(), time)
            ->UseRealTime();
      }
    }
  }
  RatioTable reporter(contests, notes);
  if (benchmark::RunSpecifiedBenchmarks(table ? &reporter : nullptr) == 0) {
    return 2;
  }
  if (saved) {
    saved->print_changes(reporter.outcomes());
  }
  if (chart) {
    write_chart(*chart, reporter.outcomes());
  }
  return 0;
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

}  // namespace softblit::bench
