#include "terminal/decoder.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include "input/characters.hpp"

namespace softblit::detail {
namespace {

constexpr char esc = '\033';

// Several times the longest that a terminal sends for a key or the mouse.
constexpr std::size_t longest_sequence = 64;

/// A sequence's parameters. One that is missing or too large is 0.
std::array<int, 3> parse_parameters(std::string_view text) {
  std::array<int, 3> numbers{};
  for (int& number : numbers) {
    const std::string_view digits = text.substr(0, text.find(';'));
    std::uint16_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    number = value;
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
  }
  return numbers;
}

/// For sequences such as ESC [ A, and ESC [ 5 ~ with its number.
KeyCode key_for_sequence(char last, int number) {
  using enum KeyCode;
  constexpr std::pair<int, KeyCode> by_letter[] = {
      {'A', up}, {'B', down}, {'C', right}, {'D', left}, {'H', home}, {'F', end},
      {'P', f1}, {'Q', f2},   {'R', f3},    {'S', f4},   {'Z', tab},  {'M', enter}};
  constexpr std::pair<int, KeyCode> by_number[] = {
      {1, home}, {2, insert}, {3, del}, {4, end},  {5, page_up}, {6, page_down}, {7, home},
      {8, end},  {11, f1},    {12, f2}, {13, f3},  {14, f4},     {15, f5},       {17, f6},
      {18, f7},  {19, f8},    {20, f9}, {21, f10}, {23, f11},    {24, f12}};
  const auto find = [](const auto& table, int code) {
    const auto* found = std::ranges::find(table, code, &std::pair<int, KeyCode>::first);
    return found != std::end(table) ? found->second : unknown;
  };
  return last == '~' ? find(by_number, number) : find(by_letter, last);
}

KeyDown key_for_typed(char32_t character) {
  switch (character) {
    case '\r':
      return {KeyCode::enter};
    case '\t':
      return {KeyCode::tab};
    case '\b':
    case 0x7F:
      return {KeyCode::backspace};
    case 0:
      return {KeyCode::space, {.control = true}};
    default:
      // Control clears the top bits of a character's code.
      return character < 0x20 ? KeyDown{key_for_character(character + 0x40), {.control = true}}
                              : KeyDown{key_for_character(character),
                                        {.shift = character >= 'A' && character <= 'Z'}};
  }
}

/// Whether `bytes` are the start of a UTF-8 character and no more.
bool is_unfinished_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
  return bytes.size() < length &&
         std::ranges::all_of(bytes.substr(1), [](char byte) { return (byte & 0xC0) == 0x80; });
}

}  // namespace

void InputDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  std::string_view rest = pending_;
  while (const std::size_t used = rest.empty() ? 0 : decode(rest)) {
    rest.remove_prefix(used);
  }
  // No more of a sequence is needed to tell that it is too long.
  pending_ = std::string(rest.substr(0, longest_sequence));
}

void InputDecoder::give_up() {
  const std::string bytes = std::exchange(pending_, {});
  if (bytes.starts_with(esc) && bytes.size() == 1) {
    emit_(KeyDown{KeyCode::escape});
  } else if (bytes.starts_with(esc) && bytes.size() == 2) {
    decode_character(std::string_view(bytes).substr(1), true);
  }
}

std::size_t InputDecoder::decode(std::string_view bytes) {
  if (bytes[0] != esc) {
    return decode_character(bytes, false);
  }
  if (bytes.size() == 1) {
    return 0;
  }
  if (bytes[1] == '[' || bytes[1] == 'O') {
    return decode_sequence(bytes);
  }
  if (bytes[1] == esc) {
    emit_(KeyDown{KeyCode::escape});
    return 1;
  }
  const std::size_t used = decode_character(bytes.substr(1), true);
  return used == 0 ? 0 : used + 1;
}

std::size_t InputDecoder::decode_character(std::string_view bytes, bool alt) {
  if (is_unfinished_character(bytes)) {
    return 0;
  }
  std::string_view rest = bytes;
  if (const std::optional<char32_t> character = take_character(rest)) {
    if (KeyDown down = key_for_typed(*character); down.key != KeyCode::unknown) {
      down.modifiers.alt = alt;
      emit_(down);
    }
    if (std::optional<Event> text = text_event(*character); text && !alt) {
      emit_(std::move(*text));
    }
  }
  return bytes.size() - rest.size();
}

std::size_t InputDecoder::decode_sequence(std::string_view bytes) {
  const auto is_parameter = [](char byte) { return byte >= 0x20 && byte < 0x40; };
  std::size_t end = 2;
  while (end < bytes.size() && is_parameter(bytes[end])) {
    ++end;
  }
  if (end == bytes.size()) {
    return 0;
  }
  const char last = bytes[end];
  if (last < 0x40 || last == 0x7F) {
    // The sequence was broken off, and this byte begins something else.
    return end;
  }
  if (end >= longest_sequence) {
    return end + 1;
  }

  const std::string_view parameters = bytes.substr(2, end - 2);
  if (parameters.starts_with('<')) {
    const auto [code, column, row] = parse_parameters(parameters.substr(1));
    decode_mouse(code, {column - 1, row - 1}, last == 'm');
  } else if (last == 'I' || last == 'O') {
    emit_(Focus{last == 'I'});
  } else {
    const std::array numbers = parse_parameters(parameters);
    const int held = std::max(numbers[1] - 1, 0);
    if (const KeyCode key = key_for_sequence(last, numbers[0]); key != KeyCode::unknown) {
      emit_(KeyDown{key, {(held & 1) != 0 || last == 'Z', (held & 4) != 0, (held & 2) != 0}});
    }
  }
  return end + 1;
}

void InputDecoder::decode_mouse(int code, Point at, bool released) {
  constexpr int motion = 32;
  constexpr int wheel = 64;
  constexpr int extra_button = 128;
  const int button = code & 3;
  if ((code & motion) != 0) {
    emit_(MouseMove{at});
  } else if ((code & wheel) != 0) {
    constexpr std::array<float, 4> up = {1, -1, 0, 0};
    constexpr std::array<float, 4> right = {0, 0, -1, 1};
    if (!released) {
      emit_(MouseWheel{at, up[button], right[button]});
    }
  } else if (code < extra_button && button < 3) {
    const auto which = static_cast<MouseButton>(button);
    emit_(released ? Event(MouseUp{at, which}) : Event(MouseDown{at, which}));
  }
}

}  // namespace softblit::detail
