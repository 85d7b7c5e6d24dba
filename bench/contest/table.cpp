#include "table.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace softblit::bench {

RatioTable::RatioTable(const std::vector<Contest>& contests, std::string notes)
    : notes_(std::move(notes)) {
  for (const Contest& contest : contests) {
    for (const Contender& contender : contest.contenders) {
      entries_[contest.name + "/" + contender.name] = {&contest, &contender};
    }
  }
}

bool RatioTable::ReportContext(const Context& context) {
  std::printf("softblit on %s, %d CPUs at %.0f MHz\n%s\n", std::string(simd_target()).c_str(),
              context.cpu_info.num_cpus, context.cpu_info.cycles_per_second / 1e6, notes_.c_str());
  std::printf(
      "Speeds are millions of pixels a second in the best round. The spread is the lowest and the\n"
      "highest ratio within one round.\n\n%-32s %-17s %-27s %7s %7s  %s\n",
      "", "softblit", "fastest peer", "floor", "ratio", "spread");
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
      print_contest();
      contest_ = contest;
    }
    Result& result = results_[contender->name];
    result.contender = contender;
    result.rounds.push_back(rate->second / 1e6);
  }
}

void RatioTable::Finalize() {
  print_contest();
  if (ratios_.empty()) {
    return;
  }
  double logs = 0;
  for (const auto& ratio : ratios_) {
    logs += std::log(ratio.first);
  }
  const auto& lowest = *std::ranges::min_element(ratios_);
  std::printf("\nGeometric mean of %zu ratios: %.2fx. Lowest: %.2fx (%s).\n", ratios_.size(),
              std::exp(logs / static_cast<double>(ratios_.size())), lowest.first,
              lowest.second.c_str());
}

double RatioTable::Result::best() const {
  return std::ranges::max(rounds);
}

const RatioTable::Result* RatioTable::fastest(Side side) const {
  const Result* found = nullptr;
  for (const auto& [name, result] : results_) {
    if (result.contender->side == side && (found == nullptr || result.best() > found->best())) {
      found = &result;
    }
  }
  return found;
}

void RatioTable::print_contest() {
  if (contest_ == nullptr) {
    return;
  }
  const auto print_speed = [](const Result* result, int name_width) {
    if (result == nullptr) {
      std::printf(" %*s", 8 + name_width, "");
    } else {
      std::printf(" %7.0f %-*.*s", result->best(), name_width, name_width,
                  result->contender->name.c_str());
    }
  };
  const Result* ours = fastest(Side::softblit);
  const Result* peer = fastest(Side::peer);
  std::printf("%-32s", contest_->name.c_str());
  print_speed(ours, 9);
  print_speed(peer, 19);
  print_speed(fastest(Side::floor), 0);
  if (ours != nullptr && peer != nullptr) {
    std::vector<double> ratios(std::min(ours->rounds.size(), peer->rounds.size()));
    for (std::size_t round = 0; round < ratios.size(); ++round) {
      ratios[round] = ours->rounds[round] / peer->rounds[round];
    }
    ratios_.emplace_back(ours->best() / peer->best(), contest_->name);
    std::printf("%6.2fx  %.2f-%.2f", ratios_.back().first, std::ranges::min(ratios),
                std::ranges::max(ratios));
  }
  std::printf("\n");
  std::fflush(stdout);
  results_.clear();
}

}  // namespace softblit::bench
