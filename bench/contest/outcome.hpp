#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace softblit::bench {

/// One contender's millions of pixels a second, in each round.
struct Speeds {
  std::string contender = {};
  std::vector<double> rounds = {};

  /// 0 if it did not run.
  double best() const { return rounds.empty() ? 0 : std::ranges::max(rounds); }
  explicit operator bool() const { return !rounds.empty(); }
};

/// A contest's fastest contender on each side.
struct Outcome {
  std::string contest = {};
  Speeds ours = {};
  Speeds peer = {};
  Speeds floor = {};
};

}  // namespace softblit::bench
