#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "commands.hpp"

namespace softblit::tool {

/// Two files to compare.
struct Pair {
  /// In UTF-8: the path within the directories, or else the actual file's.
  std::string name = {};
  std::filesystem::path expected = {};
  std::filesystem::path actual = {};
  /// Where its diff picture goes, if anywhere.
  std::filesystem::path out = {};
  bool has_expected = true;
  bool has_actual = true;
};

struct Pairs {
  /// In order of name.
  std::vector<Pair> all = {};
  bool from_directories = false;
  /// How many files were left out for not having an image's extension.
  std::size_t not_images = 0;
};

/// Throws Error if there is nothing to compare, or if an output would replace an input.
Pairs find_pairs(const DiffRequest& request);

}  // namespace softblit::tool
