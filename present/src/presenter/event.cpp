#include <softblit/present/event.hpp>

#include <array>
#include <ostream>

namespace softblit {
namespace {

constexpr int keys_between(KeyCode first, KeyCode key) {
  return static_cast<int>(key) - static_cast<int>(first);
}

constexpr std::array names_from_left = {
    "left",      "right",     "up",         "down",      "home",         "end",
    "page_up",   "page_down", "enter",      "escape",    "tab",          "backspace",
    "insert",    "del",       "shift",      "control",   "alt",          "space",
    "minus",     "equals",    "plus",       "comma",     "period",       "slash",
    "backslash", "semicolon", "apostrophe", "backquote", "left_bracket", "right_bracket"};
static_assert(names_from_left.size() == keys_between(KeyCode::left, KeyCode::right_bracket) + 1);

struct Printer {
  std::ostream& out;

  void operator()(const KeyDown& event) const {
    out << "KeyDown " << (event.modifiers.control ? "control+" : "")
        << (event.modifiers.alt ? "alt+" : "") << (event.modifiers.shift ? "shift+" : "")
        << event.key << (event.repeat ? " (repeat)" : "");
  }
  void operator()(const KeyUp& event) const { out << "KeyUp " << event.key; }
  void operator()(const TextInput& event) const { out << "TextInput " << event.text; }
  void operator()(const MouseMove& event) const { out << "MouseMove " << event.at; }
  void operator()(const MouseDown& event) const {
    out << "MouseDown " << event.button << ' ' << event.at;
  }
  void operator()(const MouseUp& event) const {
    out << "MouseUp " << event.button << ' ' << event.at;
  }
  void operator()(const MouseWheel& event) const {
    out << "MouseWheel up " << event.up << " right " << event.right << ' ' << event.at;
  }
  void operator()(const Resize& event) const { out << "Resize " << event.size; }
  void operator()(const Focus& event) const {
    out << "Focus " << (event.focused ? "gained" : "lost");
  }
  void operator()(const Visibility& event) const {
    out << "Visibility " << (event.visible ? "shown" : "hidden");
  }
  void operator()(const Close& /*event*/) const { out << "Close"; }
};

}  // namespace

std::ostream& operator<<(std::ostream& out, KeyCode key) {
  if (key == KeyCode::unknown || key > KeyCode::right_bracket) {
    return out << "unknown";
  }
  if (key <= KeyCode::z) {
    return out << static_cast<char>('a' + keys_between(KeyCode::a, key));
  }
  if (key <= KeyCode::digit9) {
    return out << "digit" << keys_between(KeyCode::digit0, key);
  }
  if (key <= KeyCode::f12) {
    return out << 'f' << keys_between(KeyCode::f1, key) + 1;
  }
  return out << names_from_left[keys_between(KeyCode::left, key)];
}

std::ostream& operator<<(std::ostream& out, MouseButton button) {
  if (button == MouseButton::left) {
    return out << "left";
  }
  return out << (button == MouseButton::middle ? "middle" : "right");
}

std::ostream& operator<<(std::ostream& out, const Event& event) {
  std::visit(Printer{out}, static_cast<const Event::variant&>(event));
  return out;
}

}  // namespace softblit
