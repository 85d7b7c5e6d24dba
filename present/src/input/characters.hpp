// What every presenter needs to know of characters.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <softblit/present/event.hpp>

namespace softblit::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

/// C0, DEL and C1: what a terminal would take as a command.
constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void append_utf8(std::string& text, char32_t character);

/// Takes the first character off `text`, which is not empty. If that is not UTF-8 it takes one
/// byte, and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// `text` with U+FFFD in place of control characters and of bytes that are not UTF-8.
std::string plain_text(std::string_view text);

/// The event for a typed character, unless it is a control character or none at all.
std::optional<Event> text_event(char32_t character);

/// The key that has `character` printed on it, in either case.
KeyCode key_for_character(char32_t character);

/// The key `steps` after `first`, among the letters, the digits or the function keys.
constexpr KeyCode key_after(KeyCode first, unsigned steps) {
  return static_cast<KeyCode>(static_cast<unsigned>(first) + steps);
}

}  // namespace softblit::detail
