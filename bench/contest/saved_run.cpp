#include "saved_run.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <fstream>

#include <softblit/core/error.hpp>

namespace softblit::bench {
namespace {

/// Rounds are close together in time, so they show less noise than there is between two runs.
constexpr double least_change = 1.15;

bool is_clearly_faster(const Speeds& a, const Speeds& b) {
  return std::ranges::min(a.rounds) > b.best() && a.best() > b.best() * least_change;
}

}  // namespace

SavedRun::SavedRun(const std::string& path) try : path_(path) {
  std::ifstream file(path);
  if (!file) {
    throw Error(path + ": it cannot be opened");
  }
  const auto saved = nlohmann::json::parse(file);
  for (const nlohmann::json& run : saved.at("benchmarks")) {
    if (run.at("run_type") == "iteration" && run.contains("items_per_second")) {
      const std::string name = run.at("run_name");
      speeds_[name.substr(0, name.rfind("/real_time"))].rounds.push_back(
          run.at("items_per_second").get<double>() / 1e6);
    }
  }
} catch (const nlohmann::json::exception& error) {
  throw Error(path + ": it is not a run saved with --benchmark_out: " + error.what());
}

void SavedRun::print_changes(std::span<const Outcome> outcomes) const {
  int compared = 0;
  int changed = 0;
  std::printf("\nAgainst %s:\n", path_.c_str());
  for (const Outcome& outcome : outcomes) {
    const Speeds& now = outcome.ours;
    const auto saved = speeds_.find(outcome.contest + "/" + now.contender);
    if (!now || saved == speeds_.end()) {
      continue;
    }
    ++compared;
    const Speeds& then = saved->second;
    if (is_clearly_faster(now, then) || is_clearly_faster(then, now)) {
      ++changed;
      std::printf("%-32s %7.0f to %7.0f  %+.0f%%\n", outcome.contest.c_str(), then.best(),
                  now.best(), 100 * (now.best() / then.best() - 1));
    }
  }
  std::printf("%d of the %d in both runs changed by more than the noise.\n", changed, compared);
}

}  // namespace softblit::bench
