#include <softblit/present/widgets.hpp>

#include "widgets/mouse.hpp"

namespace softblit {

Button::Button(Rect area, Options options) : Widget(area), options_(std::move(options)) {
  set_tab_stop(0);
}

Button::State Button::state() const {
  if (!enabled()) {
    return State::disabled;
  }
  if (!hovered()) {
    return State::normal;
  }
  return left_is_down_ && captured() ? State::pressed : State::hover;
}

void Button::draw(DrawList& list) const {
  const ButtonStyle& style = options_.style;
  const State now = state();
  const Skin* const skins[] = {&style.normal, &style.hover, &style.pressed, &style.disabled};
  skins[static_cast<int>(now)]->draw(list, bounds());
  if (focused()) {
    style.focus.draw(list, bounds());
  }
  list.draw_text({size().w / 2, size().h / 2 + (now == State::pressed ? 1 : 0)}, options_.text,
                 {.font = style.font,
                  .color = now == State::disabled ? style.disabled_color : style.color,
                  .align = Align::center,
                  .vertical_align = VerticalAlign::middle});
}

bool Button::handle(const Event& event) {
  if (const auto* key = event.as<KeyDown>()) {
    const bool clicks = key->key == KeyCode::enter || key->key == KeyCode::space;
    const bool taken = clicks && focused() && !key->modifiers.control && !key->modifiers.alt;
    if (taken && !key->repeat) {
      click();
    }
    return taken;
  }
  left_is_down_ = (left_is_down_ && captured()) || detail::as_left<MouseDown>(event) != nullptr;
  if (detail::as_left<MouseUp>(event) != nullptr && std::exchange(left_is_down_, false) &&
      hovered()) {
    click();
  }
  // The wheel is left to whatever the button lies on.
  return detail::is_mouse_event(event) && !event.is<MouseWheel>();
}

void Button::click() const {
  if (options_.on_click) {
    options_.on_click();
  }
}

}  // namespace softblit
