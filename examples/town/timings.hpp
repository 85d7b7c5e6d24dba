// How long frames take to record and repaint, by the real clock whatever the presenter's is.
#pragma once

#include <chrono>
#include <iomanip>
#include <map>
#include <sstream>

#include <softblit/core.hpp>

namespace town {

class Timings {
 public:
  void start() { start_ = Clock::now(); }

  void stop(const softblit::BackBuffer& buffer) {
    const auto took = std::chrono::round<std::chrono::microseconds>(Clock::now() - start_);
    const std::uint64_t pixels = std::uint64_t{1} * buffer.size().w * buffer.size().h;
    const bool is_whole = buffer.stats().pixels_repainted * 10 >= pixels * 9;
    ++(is_whole ? whole_ : partial_)[took.count()];
  }

  std::string summary() const {
    return describe(whole_, "repainted nearly everything") + describe(partial_, "repainted less");
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// How many frames took each number of microseconds.
  using Histogram = std::map<std::int64_t, std::int64_t>;

  static std::string describe(const Histogram& histogram, const char* kind) {
    std::int64_t frames = 0;
    for (const auto& bar : histogram) {
      frames += bar.second;
    }
    std::ostringstream line;
    std::int64_t seen = 0;
    for (const auto& [microseconds, count] : histogram) {
      seen += count;
      if (seen * 2 >= frames) {
        line << frames << " frames " << kind << ": median " << std::fixed << std::setprecision(2)
             << static_cast<double>(microseconds) / 1000 << " ms\n";
        break;
      }
    }
    return line.str();
  }

  Clock::time_point start_;
  Histogram whole_;
  Histogram partial_;
};

}  // namespace town
