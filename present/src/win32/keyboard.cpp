#include "win32/keyboard.hpp"

#include <array>
#include <utility>

#include "input/characters.hpp"
#include "win32/system.hpp"

namespace softblit::detail {

KeyCode key_for_virtual_key(unsigned virtual_key) {
  constexpr std::pair<unsigned, KeyCode> named[] = {
      {VK_LEFT, KeyCode::left},     {VK_RIGHT, KeyCode::right},     {VK_UP, KeyCode::up},
      {VK_DOWN, KeyCode::down},     {VK_HOME, KeyCode::home},       {VK_END, KeyCode::end},
      {VK_PRIOR, KeyCode::page_up}, {VK_NEXT, KeyCode::page_down},  {VK_RETURN, KeyCode::enter},
      {VK_ESCAPE, KeyCode::escape}, {VK_TAB, KeyCode::tab},         {VK_BACK, KeyCode::backspace},
      {VK_INSERT, KeyCode::insert}, {VK_DELETE, KeyCode::del},      {VK_SHIFT, KeyCode::shift},
      {VK_MENU, KeyCode::alt},      {VK_CONTROL, KeyCode::control},
  };
  for (const auto& [code, key] : named) {
    if (code == virtual_key) {
      return key;
    }
  }
  if (virtual_key >= VK_F1 && virtual_key <= VK_F12) {
    return key_after(KeyCode::f1, virtual_key - VK_F1);
  }
  if ((virtual_key >= 'A' && virtual_key <= 'Z') || (virtual_key >= '0' && virtual_key <= '9')) {
    return key_for_character(virtual_key);
  }
  // The layout knows what is on the other keys. The high word marks a dead key.
  return key_for_character(LOWORD(MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR)));
}

std::optional<Event> TextAssembler::add_utf16(wchar_t unit) {
  const wchar_t high = std::exchange(high_surrogate_, IS_HIGH_SURROGATE(unit) ? unit : L'\0');
  if (IS_SURROGATE_PAIR(high, unit)) {
    return text_event(0x10000 + ((high & 0x3FF) << 10) + (unit & 0x3FF));
  }
  return text_event(unit);
}

std::optional<Event> TextAssembler::add_ansi(char byte) {
  if (lead_byte_ == 0 && IsDBCSLeadByte(static_cast<BYTE>(byte))) {
    lead_byte_ = byte;
    return std::nullopt;
  }
  const std::array bytes = {std::exchange(lead_byte_, '\0'), byte};
  const int first = bytes[0] != 0 ? 0 : 1;
  wchar_t unit = 0;
  MultiByteToWideChar(CP_ACP, 0, &bytes[first], 2 - first, &unit, 1);
  return text_event(unit);
}

}  // namespace softblit::detail
