#pragma once

#include <map>
#include <span>

#include "outcome.hpp"

namespace softblit::bench {

/// What google-benchmark wrote for `--benchmark_out=FILE`.
class SavedRun {
 public:
  /// Throws Error if the file is not that.
  explicit SavedRun(const std::string& path);

  /// Prints each contest in which softblit's speed has changed by more than the noise.
  void print_changes(std::span<const Outcome> outcomes) const;

 private:
  std::string path_;
  /// By the contest's and the contender's name.
  std::map<std::string, Speeds> speeds_;
};

}  // namespace softblit::bench
