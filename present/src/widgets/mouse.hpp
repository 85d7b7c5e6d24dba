#pragma once

#include <softblit/present/event.hpp>

namespace softblit::detail {

inline bool is_mouse_event(const Event& event) {
  return event.is<MouseMove>() || event.is<MouseDown>() || event.is<MouseUp>() ||
         event.is<MouseWheel>();
}

/// The event, if it is of that kind and of the left button.
template <class Kind>
const Kind* as_left(const Event& event) {
  const Kind* found = event.as<Kind>();
  return found != nullptr && found->button == MouseButton::left ? found : nullptr;
}

}  // namespace softblit::detail
