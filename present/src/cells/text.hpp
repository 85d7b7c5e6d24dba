// From UTF-8 to the characters of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace softblit::detail {

/// How many cells a character takes: 1, 2, or 0 if it cannot stand in one.
int cell_width(char32_t character);

/// The characters of one line. Accents are composed where Unicode can, and what takes no cell even
/// then is left out. Control characters, and bytes that are not UTF-8, become U+FFFD.
std::u32string decode_line(std::string_view line);

/// The lines of a text file, with tabs expanded, and no spaces or empty lines at the end.
/// Throws Error if it is not UTF-8.
std::vector<std::u32string> decode_lines(std::string_view text);

}  // namespace softblit::detail
