// Everything in front of the town, made of child widgets.
#pragma once

#include <functional>
#include <string>

#include <softblit/present.hpp>

#include "people.hpp"

namespace town {

class Interface {
 public:
  /// It is laid out for 640x480, and `scale` times as large on a larger screen.
  Interface(Size screen, int scale, const Person& player);

  WidgetTree widgets;
  std::function<void(const std::string& words)> on_chat;
  std::function<void()> on_wait;

  /// The colours that an 8-bit screen should have for it.
  static std::span<const Color> colors();

  const Font& font() const { return font_; }

  /// Whether the player is typing or in a dialog, and so not walking.
  bool has_keyboard() const;

  void start_typing() { chat_->focus(); }
  void scroll_log(int pages) { log_->scroll_pages(pages); }
  void log(std::string line, Ink ramp);
  void show_time(int minute);
  void show_cost(const LoopStats& loop, const BackBuffer& buffer);

  /// Flies a dialog in, with the person's story.
  void talk_to(const Person& person);

 private:
  Rect scaled(Rect area) const;
  Skin frame(std::uint8_t opacity) const;
  Button& add_button(Widget& parent, Rect area, std::string text, std::function<void()> action);
  void add_portrait(Widget& parent, Rect area, const Person& person);

  int scale_;
  Font font_;
  Font title_font_;
  TextLog* log_;
  TextBox* chat_;
  Label* clock_;
  Label* cost_;
};

}  // namespace town
