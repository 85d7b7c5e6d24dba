#pragma once

#include <string>
#include <variant>
#include <vector>

#include "commands.hpp"

namespace softblit::tool {

/// Text to print, for --help and --version.
struct Answer {
  std::string text;
};

using Request = std::variant<Answer, DiffRequest, ConvertRequest, InfoRequest>;

/// `arguments` are UTF-8, without the program's name. Throws Error if they are wrong.
Request parse_arguments(const std::vector<std::string>& arguments);

}  // namespace softblit::tool
