#pragma once

#include <doctest/doctest.h>

#include <array>
#include <cstdio>
#include <string>

namespace softblit::test {

/// What a shell command prints. The test fails if the command does.
inline std::string output_of(const std::string& command) {
  std::FILE* pipe = popen(command.c_str(), "r");
  REQUIRE(pipe != nullptr);
  std::string output;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe)) {
    output.append(buffer.data(), count);
  }
  const int status = pclose(pipe);
  REQUIRE_MESSAGE(status == 0, command);
  return output;
}

}  // namespace softblit::test
