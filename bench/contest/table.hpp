#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <vector>

#include "contest.hpp"
#include "outcome.hpp"

namespace softblit::bench {

/// Prints a line for each contest as it ends, with softblit's speed over the fastest peer's, and
/// then the geometric mean of those ratios and the worst gaps.
class RatioTable : public benchmark::BenchmarkReporter {
 public:
  /// A run's name is its contest's, a slash and its contender's.
  RatioTable(const std::vector<Contest>& contests, std::string notes);

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

  const std::vector<Outcome>& outcomes() const { return outcomes_; }

 private:
  void end_contest();

  std::string notes_;
  std::map<std::string, std::pair<const Contest*, const Contender*>> entries_;
  int name_width_ = 0;
  const Contest* contest_ = nullptr;
  std::map<const Contender*, Speeds> speeds_;
  std::vector<Outcome> outcomes_;
};

}  // namespace softblit::bench
