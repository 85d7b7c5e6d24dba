#include "io/errors.hpp"

#include <cerrno>
#include <system_error>

namespace softblit::detail {

std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string lower_case_extension(const std::filesystem::path& path) {
  std::string extension = utf8(path.extension());
  for (char& letter : extension) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return extension;
}

std::string printable(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xFF : 0; };
  // Terminals also obey U+0080 to U+009F.
  const auto starts_c1 = [&](std::size_t i) { return byte(i) == 0xC2 && byte(i + 1) >> 5 == 4; };

  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (byte(i) < 0x20 || byte(i) == 0x7F || starts_c1(i) || starts_c1(i - 1)) {
      constexpr std::string_view digits = "0123456789abcdef";
      escaped += {'\\', 'x', digits[byte(i) / 16], digits[byte(i) % 16]};
    } else {
      escaped += text[i];
    }
  }
  return escaped;
}

std::string display_name(const std::filesystem::path& path) {
  return path.empty() ? "\"\"" : printable(utf8(path));
}

std::string to_text(Size size) {
  return std::to_string(size.w) + "x" + std::to_string(size.h);
}

void throw_errno(std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  throw Error(std::string(action) + ": " + cause);
}

void check_range(std::string_view name, long long value, long long low, long long high) {
  if (value < low || value > high) {
    throw Error(std::string(name) + " is " + std::to_string(value) + ", and must be from " +
                std::to_string(low) + " to " + std::to_string(high));
  }
}

}  // namespace softblit::detail
