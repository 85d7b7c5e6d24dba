// Windows' keys and characters, which windows and the console report alike.
#pragma once

#include <optional>

#include <softblit/present/event.hpp>

namespace softblit::detail {

KeyCode key_for_virtual_key(unsigned virtual_key);

/// Puts together characters that arrive in two halves.
class TextAssembler {
 public:
  /// The event for the character that `unit` completes, if it does.
  std::optional<Event> add_utf16(wchar_t unit);

  /// Likewise for a byte in the ANSI code page.
  std::optional<Event> add_ansi(char byte);

 private:
  wchar_t high_surrogate_ = 0;
  char lead_byte_ = 0;
};

}  // namespace softblit::detail
