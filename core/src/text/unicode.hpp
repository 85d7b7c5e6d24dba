// What layout needs to know of Unicode.
#pragma once

#include <cstdint>
#include <string_view>

namespace softblit::detail {

inline constexpr char32_t last_code_point = 0x10FFFF;
/// U+FFFD, which stands for what cannot be shown.
inline constexpr char32_t replacement_mark = 0xFFFD;

char32_t take_non_ascii(std::string_view& text);

/// Takes the first character off `text`, which is not empty. A byte that starts no character is
/// taken alone, as a replacement mark.
inline char32_t take_code_point(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first >= 0x80) {
    return take_non_ascii(text);
  }
  text.remove_prefix(1);
  return first;
}

/// The bytes in the first grapheme of `text`, which is not empty: what readers see as a character.
std::size_t grapheme_length(std::string_view text);

/// Whether the character only steers other software, as a byte order mark or a joiner does.
bool is_invisible(char32_t character);

/// Whether it is a control character, which no font has a useful picture of.
bool is_control_code(char32_t character);

/// Whether it is a space of any width, breaking or not.
bool is_blank(char32_t character);

/// How a character takes part in wrapping.
enum class Breaking : std::uint8_t {
  letter,
  space,
  /// A line may end after it: a hyphen or a dash.
  dash,
  /// A line may end on either side of it: CJK.
  wide,
  /// No line ends with it.
  opening,
  wide_opening,
  /// No line starts with it.
  closing,
  wide_closing,
  /// Belongs to the character before it.
  mark,
};

Breaking breaking_of(char32_t character);

/// Whether a line may end between two characters, of which the second is no space.
constexpr bool may_break(Breaking before, Breaking after) {
  using enum Breaking;
  if (after == mark || before == opening || before == wide_opening) {
    return false;
  }
  if (before == space) {
    return true;
  }
  if (after == closing || after == wide_closing || after == dash) {
    return false;
  }
  return before == dash || before == wide || before == wide_closing || after == wide ||
         after == wide_opening;
}

}  // namespace softblit::detail
