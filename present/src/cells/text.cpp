#include "cells/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <softblit/core/error.hpp>
#include <softblit/core/geometry.hpp>

#include "input/characters.hpp"

namespace softblit::detail {
namespace {

constexpr int tab_stop = 8;

void check_utf8(std::string_view line, std::size_t number) {
  while (!line.empty()) {
    // NUL is valid UTF-8, but in a text file it is the mark of UTF-16.
    if (take_character(line).value_or(0) == 0) {
      throw Error("line " + std::to_string(number) + " is not UTF-8: save the text as UTF-8");
    }
  }
}

/// Takes `text` up to its first LF, CRLF or CR, which it drops.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

std::u32string expand_tabs(std::string_view line) {
  std::u32string characters;
  std::size_t column = 0;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t tab = std::min(line.find('\t', start), line.size());
    for (const char32_t character : decode_line(line.substr(start, tab - start))) {
      characters += character;
      column += cell_width(character);
    }
    const std::size_t spaces = tab_stop - column % tab_stop;
    characters.append(spaces, U' ');
    column += spaces;
    start = tab + 1;
  }
  characters.erase(characters.find_last_not_of(U' ') + 1);
  return characters;
}

}  // namespace

int cell_width(char32_t character) {
  const auto code = static_cast<utf8proc_int32_t>(character);
  return is_control(character) || !utf8proc_codepoint_valid(code) ? 0 : utf8proc_charwidth(code);
}

std::u32string decode_line(std::string_view line) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(plain_text(line).c_str())), std::free);
  if (composed == nullptr) {
    throw std::bad_alloc();
  }
  std::u32string characters;
  for (std::string_view rest = reinterpret_cast<char*>(composed.get()); !rest.empty();) {
    const char32_t character = take_character(rest).value_or(replacement_character);
    if (cell_width(character) > 0) {
      characters += character;
    }
  }
  return characters;
}

// A BOM needs no care of its own: it takes no cell.
std::vector<std::u32string> decode_lines(std::string_view text) {
  std::vector<std::u32string> lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    check_utf8(line, number);
    if (std::u32string characters = expand_tabs(line); !characters.empty()) {
      if (number > max_side) {
        throw Error("the text has more than " + std::to_string(max_side) + " lines");
      }
      lines.resize(number);
      lines.back() = std::move(characters);
    }
  }
  return lines;
}

}  // namespace softblit::detail
