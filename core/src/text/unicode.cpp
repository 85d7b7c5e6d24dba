#include "text/unicode.hpp"

#include <utf8proc.h>

namespace softblit::detail {
namespace {

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_among(char32_t character, std::u32string_view characters) {
  return characters.find(character) != std::u32string_view::npos;
}

/// Hangul is wide, but Korean wraps at its spaces.
bool wraps_anywhere(char32_t character) {
  const bool is_hangul = character >= 0xAC00 && character <= 0xD7A3;
  return !is_hangul && utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2;
}

}  // namespace

char32_t take_non_ascii(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? static_cast<char32_t>(character) : replacement_mark;
}

std::size_t grapheme_length(std::string_view text) {
  utf8proc_int32_t state = 0;
  std::string_view rest = text;
  auto before = static_cast<utf8proc_int32_t>(take_code_point(rest));
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const auto after = static_cast<utf8proc_int32_t>(take_code_point(ahead));
    if (utf8proc_grapheme_break_stateful(before, after, &state)) {
      break;
    }
    before = after;
  }
  return text.size() - rest.size();
}

bool is_invisible(char32_t character) {
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

bool is_control_code(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_CC;
}

bool is_blank(char32_t character) {
  return character == '\t' || category_of(character) == UTF8PROC_CATEGORY_ZS;
}

Breaking breaking_of(char32_t character) {
  using enum Breaking;
  constexpr char32_t zero_width_space = 0x200B;
  constexpr std::u32string_view no_break = U"\u00A0\u2007\u2011\u202F";
  constexpr std::u32string_view small_kana =
      U"\u3041\u3043\u3045\u3047\u3049\u3063\u3083\u3085\u3087\u308E"
      U"\u30A1\u30A3\u30A5\u30A7\u30A9\u30C3\u30E3\u30E5\u30E7\u30EE\u30F5\u30F6";
  if (is_among(character, no_break)) {
    return letter;
  }
  if (is_blank(character) || character == zero_width_space) {
    return space;
  }
  const bool is_wide = wraps_anywhere(character);
  switch (category_of(character)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_CF:
      return mark;
    case UTF8PROC_CATEGORY_PD:
      return dash;
    case UTF8PROC_CATEGORY_PS:
    case UTF8PROC_CATEGORY_PI:
      return is_wide ? wide_opening : opening;
    case UTF8PROC_CATEGORY_PE:
    case UTF8PROC_CATEGORY_PF:
    case UTF8PROC_CATEGORY_PO:
    case UTF8PROC_CATEGORY_LM:
      return is_wide ? wide_closing : closing;
    default:
      return is_among(character, small_kana) ? wide_closing : is_wide ? wide : letter;
  }
}

}  // namespace softblit::detail
