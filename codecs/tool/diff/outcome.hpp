#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diff/file_diff.hpp"

namespace softblit::tool {

enum class Status {
  same,
  different,
  missing,  ///< There is only an expected file.
  extra,    ///< There is only an actual file.
  error,
};

inline constexpr std::array all_statuses = {Status::same, Status::different, Status::missing,
                                            Status::extra, Status::error};

std::string_view to_string(Status status);

/// What became of one pair.
struct Outcome {
  Pair pair = {};
  Status status = Status::error;
  std::string message = {};
  /// If both files could be read.
  std::optional<FileDiff> diff = {};
  /// Whether the actual file has replaced the expected one.
  bool updated = false;
  /// For the report: its pictures as HTML.
  std::string figures = {};
};

/// Compares a pair, and writes and updates what the request asks for. An Error becomes its status.
Outcome process(const Pair& pair, const DiffRequest& request, bool from_directories);

struct Outcomes {
  std::vector<Outcome> all = {};
  /// As in Pairs.
  std::size_t not_images = 0;

  std::size_t count(Status status) const;

  /// Such as "12 images: 10 same, 2 different".
  std::string summary() const;
};

}  // namespace softblit::tool
