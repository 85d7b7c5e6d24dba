#include <algorithm>
#include <cmath>

#include <softblit/present/widgets.hpp>

#include "widgets/coordinates.hpp"
#include "widgets/mouse.hpp"

namespace softblit {
namespace {

constexpr int scroll_bar_width = 2;
constexpr int lines_per_notch = 3;

}  // namespace

Rect TextLog::page() const {
  const int padding = options_.padding;
  return {padding, padding, std::max(size().w - 2 * padding - scroll_bar_width, 1),
          std::max(size().h - 2 * padding, 1)};
}

TextOptions TextLog::text_options(Color color) const {
  return {.font = options_.font, .color = color, .wrap_width = page().w};
}

void TextLog::append(std::string text, Color color) {
  const int height = measure_text(text, text_options()).h;
  entries_.push_back({std::move(text), color, height});
  height_ += height;
  if (entries_.size() > options_.max_entries) {
    height_ -= entries_.front().height;
    entries_.pop_front();
  }
  set_scroll(scroll_ > 0 ? scroll_ + height : 0);
}

void TextLog::clear() {
  entries_.clear();
  height_ = scroll_ = 0;
}

void TextLog::set_scroll(std::int64_t pixels) {
  scroll_ = std::clamp<std::int64_t>(pixels, 0, std::max<std::int64_t>(height_ - page().h, 0));
}

void TextLog::scroll_pages(int count) {
  // One line stays in view, to read on from.
  const int line = options_.font.line_height();
  set_scroll(scroll_ + std::int64_t{count} * std::max(page().h / line - 1, 1) * line);
}

void TextLog::resized() {
  height_ = 0;
  for (Entry& entry : entries_) {
    entry.height = measure_text(entry.text, text_options()).h;
    height_ += entry.height;
  }
  set_scroll(scroll_);
}

void TextLog::draw(DrawList& list) const {
  options_.skin.draw(list, bounds());
  const Rect text = page();
  if (height_ > text.h) {
    const int length = std::clamp<int>(std::int64_t{text.h} * text.h / height_,
                                       std::min(2 * scroll_bar_width, text.h), text.h);
    const auto lift = static_cast<int>((text.h - length) * scroll_ / (height_ - text.h));
    list.fill({text.x + text.w + 1, text.y + text.h - length - lift, scroll_bar_width, length},
              options_.scroll_bar);
  }
  const DrawList::Scope inside = list.enter(text);
  std::int64_t top = text.h + scroll_;
  for (auto entry = entries_.rbegin(); entry != entries_.rend() && top > 0; ++entry) {
    top -= entry->height;
    if (top < text.h) {
      list.draw_text({0, detail::nearest_int(top)}, entry->text, text_options(entry->color));
    }
  }
}

bool TextLog::handle(const Event& event) {
  if (const auto* key = event.as<KeyDown>()) {
    return handle_key(key->key);
  }
  if (const auto* wheel = event.as<MouseWheel>()) {
    const double notches = std::clamp(wheel->up, -1e6F, 1e6F);
    set_scroll(scroll_ + std::llround(notches * lines_per_notch * options_.font.line_height()));
  }
  return detail::is_mouse_event(event);
}

bool TextLog::handle_key(KeyCode key) {
  const int line = options_.font.line_height();
  if (key == KeyCode::up || key == KeyCode::down) {
    set_scroll(scroll_ + (key == KeyCode::up ? line : -line));
  } else if (key == KeyCode::page_up || key == KeyCode::page_down) {
    scroll_pages(key == KeyCode::page_up ? 1 : -1);
  } else if (key == KeyCode::home || key == KeyCode::end) {
    set_scroll(key == KeyCode::home ? height_ : 0);
  } else {
    return false;
  }
  return true;
}

}  // namespace softblit
