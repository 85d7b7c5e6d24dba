#include "contest.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <random>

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
    for (Point& at : positions_) {
      at = {upto(scene_.canvas.width() - contest.size.w),
            upto(scene_.canvas.height() - contest.size.h)};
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
    state.SetItemsProcessed(static_cast<std::int64_t>(pixels) * state.iterations());
  }

  const Contest& contest;

 private:
  Surface picture(const Draw& draw) {
    const Rect area = {positions_[0].x, positions_[0].y, contest.size.w, contest.size.h};
    blit(scene_.canvas, area.position(), background_.sub(area), {.blend = Blend::copy});
    draw(area.position());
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

/// Handles our own flags, and returns the number of rounds.
int take_flags(std::span<char*> flags) {
  int rounds = 5;
  for (const std::string_view flag : flags) {
    const std::string value(flag.substr(flag.find('=') + 1));
    if (flag.starts_with("--target=")) {
      force_simd_target(value);
    } else if (flag.starts_with("--rounds=") && std::atoi(value.c_str()) > 0) {
      rounds = std::atoi(value.c_str());
    } else {
      throw Error("bad flag " + std::string(flag) + ": try --target=NAME, --rounds=N or --help");
    }
  }
  return rounds;
}

}  // namespace

int run_contests(int argc, char** argv, const std::vector<Contest>& contests,
                 const std::string& notes) try {
  if (!SOFTBLIT_OPTIMISED) {
    throw Error("this build is not optimised, so its times would mislead: use buildtype=release");
  }
  // Many short rounds in turns resist a noisy machine better than one long one.
  std::string short_rounds = "--benchmark_min_time=0.01";
  std::vector<char*> args(argv, argv + argc);
  args.insert(args.begin() + 1, short_rounds.data());
  // The table is for people. Any other format is google-benchmark's business.
  const bool table = std::ranges::none_of(args, [](std::string_view arg) {
    return arg.starts_with("--benchmark_format=") && !arg.ends_with("=console");
  });
  int count = static_cast<int>(args.size());
  benchmark::Initialize(&count, args.data());
  const int rounds = take_flags(std::span(args).first(count).subspan(1));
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
  return benchmark::RunSpecifiedBenchmarks(table ? &reporter : nullptr) > 0 ? 0 : 2;
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

}  // namespace softblit::bench
