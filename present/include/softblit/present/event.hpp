#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <variant>

#include <softblit/core/geometry.hpp>

namespace softblit {

// clang-format off
/// A key of the keyboard, named by what the user's layout prints on it. What the key types comes
/// separately, as TextInput. Letters, digits and function keys are each consecutive.
enum class KeyCode : std::uint8_t {
  unknown,
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  left, right, up, down, home, end, page_up, page_down,
  enter, escape, tab, backspace, insert, del,
  shift, control, alt,
  space, minus, equals, plus, comma, period, slash, backslash, semicolon, apostrophe, backquote,
  left_bracket, right_bracket,
};
// clang-format on

enum class MouseButton : std::uint8_t { left, middle, right };

/// The modifier keys that were down when something happened.
struct Modifiers {
  bool shift = false;
  bool control = false;
  bool alt = false;

  friend bool operator==(Modifiers, Modifiers) = default;
};

struct KeyDown {
  KeyCode key = KeyCode::unknown;
  Modifiers modifiers = {};
  /// The key was already down, and the keyboard is repeating it.
  bool repeat = false;

  friend bool operator==(KeyDown, KeyDown) = default;
};

struct KeyUp {
  KeyCode key = KeyCode::unknown;

  friend bool operator==(KeyUp, KeyUp) = default;
};

/// Whole UTF-8 characters, typed or from an input method. Never control characters.
struct TextInput {
  std::string text = {};

  friend bool operator==(const TextInput&, const TextInput&) = default;
};

/// Mouse positions are in the frame's coordinates, and may lie outside it.
struct MouseMove {
  Point at = {};

  friend bool operator==(MouseMove, MouseMove) = default;
};

struct MouseDown {
  Point at = {};
  MouseButton button = MouseButton::left;

  friend bool operator==(MouseDown, MouseDown) = default;
};

struct MouseUp {
  Point at = {};
  MouseButton button = MouseButton::left;

  friend bool operator==(MouseUp, MouseUp) = default;
};

/// A turn of the wheel, in notches. A touchpad gives fractions.
struct MouseWheel {
  Point at = {};
  float up = 0;
  float right = 0;

  friend bool operator==(MouseWheel, MouseWheel) = default;
};

/// The presenter has a new size.
struct Resize {
  Size size = {};

  friend bool operator==(Resize, Resize) = default;
};

/// The keyboard came or went. When it goes, no key counts as held any more.
struct Focus {
  bool focused = true;

  friend bool operator==(Focus, Focus) = default;
};

/// The window was minimised or restored.
struct Visibility {
  bool visible = true;

  friend bool operator==(Visibility, Visibility) = default;
};

/// The user asks to quit. The presenter stays open until it is destroyed.
struct Close {
  friend bool operator==(Close, Close) = default;
};

/// Anything that a presenter reports: `if (auto* key = event.as<KeyDown>()) ...`
struct Event : std::variant<KeyDown, KeyUp, TextInput, MouseMove, MouseDown, MouseUp, MouseWheel,
                            Resize, Focus, Visibility, Close> {
  using variant::variant;

  /// The event as that kind, or null if it is another.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(this);
  }

  template <class Kind>
  bool is() const {
    return as<Kind>() != nullptr;
  }

  /// Whether this is `key` going down, and not a repeat.
  bool is_press(KeyCode key) const {
    const KeyDown* down = as<KeyDown>();
    return down != nullptr && down->key == key && !down->repeat;
  }

  friend bool operator==(const Event&, const Event&) = default;
};

/// Prints "page_up", "left" and "KeyDown control+a".
std::ostream& operator<<(std::ostream& out, KeyCode key);
std::ostream& operator<<(std::ostream& out, MouseButton button);
std::ostream& operator<<(std::ostream& out, const Event& event);

}  // namespace softblit
