#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace softblit::bench {

/// A benchmark's command line. Each part of the program takes its own flags, and google-benchmark
/// gets the rest.
class Flags {
 public:
  Flags(int argc, char** argv) : words_(argv, argv + argc) {}

  /// Takes `name=VALUE`.
  std::optional<std::string> take(std::string_view name);

  /// The same, for a whole number. Throws Error unless it is from `low` to `high`.
  std::optional<int> take_number(std::string_view name, int low, int high);

  /// The same, for values with commas between them.
  std::vector<std::string> take_list(std::string_view name);

  /// Takes `name` alone.
  bool take_switch(std::string_view name) { return std::erase(words_, name) != 0; }

  /// The program's name, and what has not been taken.
  std::vector<std::string>& rest() { return words_; }

 private:
  std::vector<std::string> words_;
};

/// Throws an Error that names `flag` unless `text` is a whole number from `low` to `high`.
int parse_number(std::string_view flag, std::string_view text, int low, int high);

}  // namespace softblit::bench
