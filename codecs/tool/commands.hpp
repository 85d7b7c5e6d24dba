// The subcommands. Each returns the exit status, or throws Error.
#pragma once

#include <filesystem>
#include <optional>

#include <softblit/codecs.hpp>

namespace softblit::tool {

enum ExitStatus { exit_ok, exit_different, exit_error };

struct DiffRequest {
  std::filesystem::path expected = {};
  std::filesystem::path actual = {};
  std::filesystem::path out = {};
  std::filesystem::path report = {};
  CompareOptions compare = {};
  LoadOptions load = {};
  bool ignore_timing = false;
  bool update = false;
  bool json = false;
};

struct ConvertRequest {
  std::filesystem::path in = {};
  std::filesystem::path out = {};
  std::optional<Format> format = {};
  std::optional<Key> key = {};
  std::optional<int> frame = {};
  LoadOptions load = {};
  SaveOptions save = {};
};

struct InfoRequest {
  std::filesystem::path file = {};
  LoadOptions load = {};
  bool json = false;
};

ExitStatus run(const DiffRequest& request);
ExitStatus run(const ConvertRequest& request);
ExitStatus run(const InfoRequest& request);

}  // namespace softblit::tool
