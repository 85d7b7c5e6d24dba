#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <vector>

#include "contest.hpp"

namespace softblit::bench {

/// Prints a line for each contest as it ends, with softblit's speed over the fastest peer's, and
/// then the geometric mean of those ratios.
class RatioTable : public benchmark::BenchmarkReporter {
 public:
  /// A run's name is its contest's, a slash and its contender's.
  RatioTable(const std::vector<Contest>& contests, std::string notes);

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Result {
    const Contender* contender = nullptr;
    /// In millions of pixels a second.
    std::vector<double> rounds;

    double best() const;
  };

  const Result* fastest(Side side) const;
  void print_contest();

  std::string notes_;
  std::map<std::string, std::pair<const Contest*, const Contender*>> entries_;
  const Contest* contest_ = nullptr;
  std::map<std::string, Result> results_;
  std::vector<std::pair<double, std::string>> ratios_;
};

}  // namespace softblit::bench
