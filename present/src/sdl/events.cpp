#include "sdl/events.hpp"

#include <utility>

#include "input/characters.hpp"

namespace softblit::detail {
namespace {

KeyCode key_for(const SDL_Keysym& symbol) {
  using enum KeyCode;
  constexpr std::pair<SDL_Keycode, KeyCode> named[] = {
      {SDLK_LEFT, left},           {SDLK_RIGHT, right},        {SDLK_UP, up},
      {SDLK_DOWN, down},           {SDLK_HOME, home},          {SDLK_END, end},
      {SDLK_PAGEUP, page_up},      {SDLK_PAGEDOWN, page_down}, {SDLK_RETURN, enter},
      {SDLK_KP_ENTER, enter},      {SDLK_ESCAPE, escape},      {SDLK_TAB, tab},
      {SDLK_BACKSPACE, backspace}, {SDLK_INSERT, insert},      {SDLK_DELETE, del},
      {SDLK_LSHIFT, shift},        {SDLK_RSHIFT, shift},       {SDLK_LCTRL, control},
      {SDLK_RCTRL, control},       {SDLK_LALT, alt},           {SDLK_RALT, alt},
      {SDLK_KP_0, digit0},         {SDLK_KP_PLUS, plus},       {SDLK_KP_MINUS, minus},
      {SDLK_KP_DIVIDE, slash},     {SDLK_KP_PERIOD, period}};
  for (const auto& [code, key] : named) {
    if (code == symbol.sym) {
      return key;
    }
  }
  if (symbol.sym >= SDLK_F1 && symbol.sym <= SDLK_F12) {
    return key_after(f1, symbol.sym - SDLK_F1);
  }
  if (symbol.sym >= SDLK_KP_1 && symbol.sym <= SDLK_KP_9) {
    return key_after(digit1, symbol.sym - SDLK_KP_1);
  }
  const KeyCode printed = key_for_character(symbol.sym);
  // A layout without Latin letters, such as Russian, still has them on its keys.
  const bool is_letter = symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z;
  return printed == unknown && is_letter ? key_after(a, symbol.scancode - SDL_SCANCODE_A) : printed;
}

KeyDown key_down(const SDL_KeyboardEvent& event) {
  const auto has = [&](int flags) { return (event.keysym.mod & flags) != 0; };
  return {
      key_for(event.keysym), {has(KMOD_SHIFT), has(KMOD_CTRL), has(KMOD_ALT)}, event.repeat != 0};
}

std::optional<Event> button(const SDL_MouseButtonEvent& event, Viewport viewport) {
  if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_RIGHT) {
    return std::nullopt;
  }
  const Point at = viewport.to_frame({event.x, event.y});
  const auto which = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
  return event.state == SDL_PRESSED ? Event(MouseDown{at, which}) : Event(MouseUp{at, which});
}

MouseWheel wheel(const SDL_MouseWheelEvent& event, Viewport viewport) {
  Point at;
  SDL_GetMouseState(&at.x, &at.y);
  return {viewport.to_frame(at), event.preciseY, event.preciseX};
}

std::optional<Event> window(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
      return Focus{event.event == SDL_WINDOWEVENT_FOCUS_GAINED};
    case SDL_WINDOWEVENT_CLOSE:
      return Close{};
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Event> translate(const SDL_Event& event, Viewport viewport) {
  switch (event.type) {
    case SDL_KEYDOWN:
      return key_down(event.key);
    case SDL_KEYUP:
      return KeyUp{key_for(event.key.keysym)};
    case SDL_TEXTINPUT:
      return TextInput{plain_text(event.text.text)};
    case SDL_MOUSEMOTION:
      return MouseMove{viewport.to_frame({event.motion.x, event.motion.y})};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return button(event.button, viewport);
    case SDL_MOUSEWHEEL:
      return wheel(event.wheel, viewport);
    case SDL_WINDOWEVENT:
      return window(event.window);
    case SDL_QUIT:
      return Close{};
    default:
      return std::nullopt;
  }
}

}  // namespace softblit::detail
