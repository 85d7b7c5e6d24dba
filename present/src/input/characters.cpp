#include "input/characters.hpp"

#include <utf8proc.h>

#include <array>

namespace softblit::detail {

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? std::optional<char32_t>(character) : std::nullopt;
}

std::string plain_text(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(replacement_character);
    append_utf8(result, is_control(character) ? replacement_character : character);
  }
  return result;
}

std::optional<Event> text_event(char32_t character) {
  if (is_control(character) ||
      !utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character))) {
    return std::nullopt;
  }
  TextInput input;
  append_utf8(input.text, character);
  return input;
}

KeyCode key_for_character(char32_t character) {
  if (character >= 'a' && character <= 'z') {
    return key_after(KeyCode::a, character - 'a');
  }
  if (character >= 'A' && character <= 'Z') {
    return key_after(KeyCode::a, character - 'A');
  }
  if (character >= '0' && character <= '9') {
    return key_after(KeyCode::digit0, character - '0');
  }
  constexpr std::u32string_view from_space = U" -=+,./\\;'`[]";
  static_assert(key_after(KeyCode::space, from_space.size() - 1) == KeyCode::right_bracket);
  const std::size_t index = from_space.find(character);
  return index < from_space.size() ? key_after(KeyCode::space, static_cast<unsigned>(index))
                                   : KeyCode::unknown;
}

}  // namespace softblit::detail
