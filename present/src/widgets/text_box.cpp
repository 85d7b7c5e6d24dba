#include <algorithm>

#include <softblit/core/error.hpp>
#include <softblit/present/widgets.hpp>

#include "input/characters.hpp"
#include "widgets/mouse.hpp"

namespace softblit {
namespace {

/// The start of the word before `offset`. Spaces part words.
std::size_t previous_word(std::string_view text, std::size_t offset) {
  const std::size_t last_letter = text.substr(0, offset).find_last_not_of(' ');
  return last_letter == std::string_view::npos ? 0 : text.rfind(' ', last_letter) + 1;
}

std::size_t next_word(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_not_of(' ', text.find(' ', offset)), text.size());
}

/// Whether a key could be part of typing, so that the game must not act on it.
bool is_for_typing(const KeyDown& down) {
  const KeyCode key = down.key;
  const bool is_command = (key >= KeyCode::f1 && key <= KeyCode::f12) || key == KeyCode::tab ||
                          key == KeyCode::escape || key == KeyCode::up || key == KeyCode::down ||
                          key == KeyCode::page_up || key == KeyCode::page_down;
  // Both together are how Windows reports AltGr.
  return !is_command && down.modifiers.control == down.modifiers.alt;
}

}  // namespace

TextBox::TextBox(Rect area, Options options) : Widget(area), options_(std::move(options)) {
  set_tab_stop(0);
  set_text(options_.text);
}

void TextBox::set_text(std::string_view text) {
  std::string clean = detail::plain_text(text);
  if (clean.size() > options_.max_bytes) {
    throw Error("TextBox: a text of " + std::to_string(clean.size()) +
                " bytes is over max_bytes, " + std::to_string(options_.max_bytes));
  }
  text_ = std::move(clean);
  move_caret(text_.size());
}

Point TextBox::text_position() const {
  return {options_.padding - scroll_, (size().h - options_.font.line_height()) / 2};
}

void TextBox::draw(DrawList& list) const {
  const bool has_keyboard = focused();
  options_.skin.draw(list, bounds());
  if (has_keyboard) {
    options_.focus.draw(list, bounds());
  }
  const DrawList::Scope inside =
      list.enter({options_.padding, 0, size().w - 2 * options_.padding, size().h});
  const Point at = text_position() - Point{options_.padding, 0};
  TextOptions how = text_options();
  if (has_keyboard) {
    list.fill(caret_rect(at, text_, caret_, how), how.color);
  }
  how.opacity = text_.empty() ? 112 : 255;
  list.draw_text(at, text_.empty() ? options_.placeholder : text_, how);
}

bool TextBox::handle(const Event& event) {
  if (const auto* key = event.as<KeyDown>()) {
    return handle_key(*key);
  }
  if (const auto* input = event.as<TextInput>()) {
    replace(caret_, caret_, detail::plain_text(input->text));
    return true;
  }
  if (const auto* press = detail::as_left<MouseDown>(event)) {
    focus();
    move_caret(caret_offset(text_position(), text_, press->at, text_options()));
  } else if (const auto* move = event.as<MouseMove>(); move && captured() && focused()) {
    move_caret(caret_offset(text_position(), text_, move->at, text_options()));
  }
  return detail::is_mouse_event(event) && !event.is<MouseWheel>();
}

bool TextBox::handle_key(const KeyDown& key) {
  const bool by_word = key.modifiers.control;
  const std::size_t before = by_word ? previous_word(text_, caret_) : previous_caret(text_, caret_);
  const std::size_t after = by_word ? next_word(text_, caret_) : next_caret(text_, caret_);
  switch (key.key) {
    case KeyCode::left:
      move_caret(before);
      return true;
    case KeyCode::right:
      move_caret(after);
      return true;
    case KeyCode::home:
      move_caret(0);
      return true;
    case KeyCode::end:
      move_caret(text_.size());
      return true;
    case KeyCode::backspace:
      replace(before, caret_, {});
      return true;
    case KeyCode::del:
      replace(caret_, after, {});
      return true;
    case KeyCode::enter:
      if (!options_.on_submit || key.modifiers.alt) {
        return false;
      }
      if (!key.repeat) {
        options_.on_submit(std::string(text_));
      }
      return true;
    default:
      return is_for_typing(key);
  }
}

void TextBox::replace(std::size_t begin, std::size_t end, std::string_view with) {
  const bool fits = text_.size() - (end - begin) + with.size() <= options_.max_bytes;
  if (!fits || (begin == end && with.empty())) {
    return;
  }
  text_.replace(begin, end - begin, with);
  move_caret(begin + with.size());
  if (options_.on_change) {
    options_.on_change(std::string(text_));
  }
}

void TextBox::move_caret(std::size_t offset) {
  // An edit can join what is on either side of the caret into one character.
  caret_ = offset == 0 ? 0 : next_caret(text_, offset - 1);

  const TextOptions how = text_options();
  const int last_column = std::max(size().w - 2 * options_.padding - 1, 0);
  const int x = caret_rect({}, text_, caret_, how).x;
  const int overflow = caret_rect({}, text_, text_.size(), how).x - last_column;
  scroll_ = std::clamp(std::clamp(scroll_, x - last_column, x), 0, std::max(overflow, 0));
}

}  // namespace softblit
