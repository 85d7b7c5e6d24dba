// All that --json prints. The JSON library is slow to compile, so only one file includes it.
#pragma once

#include <string>

#include "diff/outcome.hpp"
#include "info.hpp"

namespace softblit::tool {

std::string to_json(const std::filesystem::path& file, const FileFacts& facts);
std::string to_json(const Outcome& outcome);
std::string to_json(const Outcomes& outcomes);

}  // namespace softblit::tool
