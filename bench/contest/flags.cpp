#include "flags.hpp"

#include <charconv>
#include <sstream>

#include <softblit/core/error.hpp>

namespace softblit::bench {

std::optional<std::string> Flags::take(std::string_view name) {
  const std::string start = std::string(name) + "=";
  std::optional<std::string> value;
  std::erase_if(words_, [&](const std::string& word) {
    const bool matches = word.starts_with(start);
    value = matches ? word.substr(start.size()) : value;
    return matches;
  });
  return value;
}

std::optional<int> Flags::take_number(std::string_view name, int low, int high) {
  const std::optional<std::string> text = take(name);
  return text ? std::optional(parse_number(name, *text, low, high)) : std::nullopt;
}

std::vector<std::string> Flags::take_list(std::string_view name) {
  std::istringstream text(take(name).value_or(""));
  std::vector<std::string> values;
  for (std::string value; std::getline(text, value, ',');) {
    values.push_back(value);
  }
  return values;
}

int parse_number(std::string_view flag, std::string_view text, int low, int high) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < low || number > high) {
    throw Error(std::string(flag) + ": \"" + std::string(text) + "\" is not a whole number from " +
                std::to_string(low) + " to " + std::to_string(high));
  }
  return number;
}

}  // namespace softblit::bench
