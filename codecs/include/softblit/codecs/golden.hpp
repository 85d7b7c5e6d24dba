#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include <softblit/core/compare.hpp>

namespace softblit {

struct [[nodiscard]] GoldenResult {
  bool passed = false;
  /// What was found, and where any pictures were written.
  std::string explanation = {};

  explicit operator bool() const { return passed; }
};

/// Prints the explanation.
std::ostream& operator<<(std::ostream& out, const GoldenResult& result);

/// Compares `actual` with the picture in the file `golden`: `CHECK(check_golden(view, "a.png"))`.
///
/// On failure it writes "a.actual.png" and "a.diff.png" beside the golden, and on success it
/// removes them. A missing or unreadable golden is a failure, and so is a check that could not
/// fail. With SOFTBLIT_UPDATE_GOLDENS=1 in the environment, a golden that does not match is
/// replaced instead. It throws no Error.
GoldenResult check_golden(const View& actual, const std::filesystem::path& golden,
                          const CompareOptions& options = {});

}  // namespace softblit
