#include "table.hpp"

#include <cmath>
#include <cstdio>
#include <fstream>

namespace softblit::bench {
namespace {

/// As Linux on x86 tells it. google-benchmark knows only the count and the clock.
std::string cpu_name() {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) {
      return line.substr(line.find(':') + 2);
    }
  }
  return "CPU";
}

void print_speed(const Speeds& speeds, int name_width) {
  if (speeds) {
    std::printf(" %7.0f %-*.*s", speeds.best(), name_width, name_width, speeds.contender.c_str());
  } else {
    std::printf(" %*s", 8 + name_width, "");
  }
}

void print_row(const Outcome& outcome, int name_width) {
  const auto& [contest, ours, peer, floor] = outcome;
  std::printf("%-*s", name_width, contest.c_str());
  print_speed(ours, 10);
  print_speed(peer, 17);
  print_speed(floor, 0);
  if (ours && peer) {
    std::vector<double> ratios(std::min(ours.rounds.size(), peer.rounds.size()));
    for (std::size_t round = 0; round < ratios.size(); ++round) {
      ratios[round] = ours.rounds[round] / peer.rounds[round];
    }
    std::printf("%6.2fx  %.2f-%.2f", ours.best() / peer.best(), std::ranges::min(ratios),
                std::ranges::max(ratios));
  }
  std::printf("\n");
  std::fflush(stdout);
}

/// The mean of one side's speed over another's, where both ran, and the `shown` lowest.
void print_summary(const char* title, const std::vector<Outcome>& outcomes, Speeds Outcome::*side,
                   Speeds Outcome::*rival, std::size_t shown) {
  std::vector<std::pair<double, std::string>> ratios;
  double logs = 0;
  for (const Outcome& outcome : outcomes) {
    if (outcome.*side && outcome.*rival) {
      ratios.emplace_back((outcome.*side).best() / (outcome.*rival).best(), outcome.contest);
      logs += std::log(ratios.back().first);
    }
  }
  if (ratios.empty()) {
    return;
  }
  std::printf("\n%s: %.2fx, as the geometric mean of %zu.\n", title,
              std::exp(logs / static_cast<double>(ratios.size())), ratios.size());
  std::ranges::sort(ratios);
  for (std::size_t i = 0; i < std::min(shown, ratios.size()); ++i) {
    std::printf("  %-7s %5.2fx  %s\n", i == 0 ? "lowest" : "", ratios[i].first,
                ratios[i].second.c_str());
  }
}

}  // namespace

RatioTable::RatioTable(const std::vector<Contest>& contests, std::string notes)
    : notes_(std::move(notes)) {
  for (const Contest& contest : contests) {
    name_width_ = std::max(name_width_, static_cast<int>(contest.name.size()));
    for (const Contender& contender : contest.contenders) {
      entries_[contest.name + "/" + contender.name] = {&contest, &contender};
    }
  }
}

bool RatioTable::ReportContext(const Context& context) {
  std::printf("softblit with %s, on %d x %s at %.0f MHz\n%s\n", std::string(simd_target()).c_str(),
              context.cpu_info.num_cpus, cpu_name().c_str(),
              context.cpu_info.cycles_per_second / 1e6, notes_.c_str());
  std::printf(
      "Speeds are millions of pixels a second in the best round. The spread is the lowest and the\n"
      "highest ratio within one round.\n\n%-*s %-18s %-25s %7s %7s  %s\n",
      name_width_, "", "softblit", "fastest peer", "floor", "ratio", "spread");
  return true;
}

void RatioTable::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    const auto rate = run.counters.find("items_per_second");
    if (run.run_type != Run::RT_Iteration || rate == run.counters.end()) {
      continue;
    }
    const auto [contest, contender] = entries_.at(run.run_name.function_name);
    if (contest != contest_) {
      end_contest();
      contest_ = contest;
    }
    speeds_[contender].contender = contender->name;
    speeds_[contender].rounds.push_back(rate->second / 1e6);
  }
}

void RatioTable::Finalize() {
  end_contest();
  const std::size_t shown = 1 + outcomes_.size() / 20;
  print_summary("softblit over the fastest peer", outcomes_, &Outcome::ours, &Outcome::peer, shown);
  print_summary("softblit over the floor", outcomes_, &Outcome::ours, &Outcome::floor, shown);
  print_summary("The floor over the fastest peer", outcomes_, &Outcome::floor, &Outcome::peer, 0);
}

void RatioTable::end_contest() {
  if (contest_ == nullptr) {
    return;
  }
  Outcome& outcome = outcomes_.emplace_back(Outcome{contest_->name});
  for (const auto& [contender, speeds] : speeds_) {
    Speeds& fastest = contender->side == Side::softblit ? outcome.ours
                      : contender->side == Side::peer   ? outcome.peer
                                                        : outcome.floor;
    fastest = speeds.best() > fastest.best() ? speeds : fastest;
  }
  print_row(outcome, name_width_);
  speeds_.clear();
}

}  // namespace softblit::bench
