// The ready-made widgets. Each is added with its Options: `add<Button>(area, {.text = "OK"})`.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include <softblit/core/player.hpp>
#include <softblit/present/widget_tree.hpp>

namespace softblit {

/// A background: a colour, a nine-slice image over it, and a border over that. Any may be left out.
struct Skin {
  Color color = {0, 0, 0, 0};
  Color border = {0, 0, 0, 0};
  /// Of the corners of the colour and the border.
  int radius = 0;
  Sprite image = {};
  Insets slices = {};

  void draw(DrawList& list, Rect area) const;
};

struct PanelOptions {
  Skin skin = {.color = {0, 0, 0, 200}, .border = {128, 128, 144}};
  /// The left button drags it within its parent, and any press on it or its children raises it.
  bool draggable = false;
};

/// A background for other widgets. It takes every mouse event that they leave.
class Panel : public Widget {
 public:
  using Options = PanelOptions;
  explicit Panel(Rect area, Options options = {});

  void set_skin(Skin skin) { options_.skin = std::move(skin); }

 protected:
  void draw(DrawList& list) const override;
  bool handle(const Event& event) override;

 private:
  Options options_;
  /// The point by which it is being dragged.
  std::optional<Point> grip_;
};

struct LabelOptions {
  std::string text = {};
  Font font = {};
  Color color = {255, 255, 255};
  /// Where the text lies in the label's area.
  Align align = Align::left;
  VerticalAlign vertical_align = VerticalAlign::top;
  /// Breaks lines at the label's width.
  bool wrap = true;
};

/// Text. It lets the mouse through.
class Label : public Group {
 public:
  using Options = LabelOptions;
  explicit Label(Rect area, Options options = {}) : Group(area), options_(std::move(options)) {}

  const std::string& text() const { return options_.text; }
  void set_text(std::string_view text) { options_.text = text; }
  void set_color(Color color) { options_.color = color; }

 protected:
  void draw(DrawList& list) const override;

 private:
  Options options_;
};

struct AnimatedImageOptions {
  SpriteSheet sheet = {};
  /// The tag to play, or none for every frame.
  std::string tag = {};
  PlayOptions play = {};
  BlitOptions blit = {};
  /// Called when the last pass ends.
  std::function<void()> on_finished = {};
};

/// Plays a sheet in the middle of its area. It lets the mouse through.
class AnimatedImage : public Group {
 public:
  using Options = AnimatedImageOptions;
  /// Throws Error if the sheet has no frames, or no such tag.
  AnimatedImage(Rect area, Options options);

  Player& player() { return player_; }

 protected:
  void draw(DrawList& list) const override;
  void update(double seconds) override;
  bool playing() const override;

 private:
  Options options_;
  Player player_;
};

struct ButtonStyle {
  Skin normal = {.color = {56, 60, 80}, .border = {128, 128, 144}, .radius = 3};
  Skin hover = {.color = {80, 88, 120}, .border = {176, 176, 200}, .radius = 3};
  Skin pressed = {.color = {32, 34, 48}, .border = {176, 176, 200}, .radius = 3};
  Skin disabled = {.color = {48, 48, 52}, .border = {80, 80, 84}, .radius = 3};
  /// Drawn over any of those while the button has the keyboard.
  Skin focus = {.border = {255, 208, 96}, .radius = 3};
  Font font = {};
  Color color = {255, 255, 255};
  Color disabled_color = {128, 128, 128};
};

struct ButtonOptions {
  std::string text = {};
  std::function<void()> on_click = {};
  ButtonStyle style = {};
};

/// Clicked by a press and release of the left button on it, or by Enter or Space while it has the
/// keyboard. It is a tab stop, but a click leaves the keyboard where it was.
class Button : public Widget {
 public:
  using Options = ButtonOptions;
  enum class State { normal, hover, pressed, disabled };

  explicit Button(Rect area, Options options = {});

  State state() const;
  const std::string& text() const { return options_.text; }
  void set_text(std::string_view text) { options_.text = text; }
  void set_style(ButtonStyle style) { options_.style = std::move(style); }

 protected:
  void draw(DrawList& list) const override;
  bool handle(const Event& event) override;

 private:
  void click() const;

  Options options_;
  bool left_is_down_ = false;
};

struct TextBoxOptions {
  std::string text = {};
  /// Shown, fainter, while there is no text.
  std::string placeholder = {};
  /// Typing that would make the text longer is refused.
  std::size_t max_bytes = 1024;
  /// Called with a copy of the text: after the user has edited it, and on Enter.
  std::function<void(const std::string& text)> on_change = {};
  std::function<void(const std::string& text)> on_submit = {};
  Skin skin = {.color = {0, 0, 0, 200}, .border = {128, 128, 144}};
  /// Drawn over the skin while the box has the keyboard.
  Skin focus = {.border = {255, 208, 96}};
  Font font = {};
  Color color = {255, 255, 255};
  int padding = 4;
};

/// One line of UTF-8 to edit, which scrolls to keep the caret in view. It is a tab stop.
class TextBox : public Widget {
 public:
  using Options = TextBoxOptions;
  /// Throws as set_text does.
  explicit TextBox(Rect area, Options options = {});

  const std::string& text() const { return text_; }

  /// Puts the caret at the end. Control characters and invalid bytes become U+FFFD.
  /// Throws Error if that makes more than `max_bytes`.
  void set_text(std::string_view text);

  /// An offset in bytes, which is never inside a character or before its accents.
  std::size_t caret() const { return caret_; }

 protected:
  void draw(DrawList& list) const override;
  bool handle(const Event& event) override;
  void resized() override { move_caret(caret_); }

 private:
  bool handle_key(const KeyDown& key);
  void replace(std::size_t begin, std::size_t end, std::string_view with);
  void move_caret(std::size_t offset);
  Point text_position() const;
  TextOptions text_options() const { return {.font = options_.font, .color = options_.color}; }

  Options options_;
  std::string text_;
  std::size_t caret_ = 0;
  /// How many pixels of the text lie to the left of the box.
  int scroll_ = 0;
};

struct TextLogOptions {
  /// Beyond this many, the oldest are dropped.
  std::size_t max_entries = 1000;
  Skin skin = {.color = {0, 0, 0, 160}};
  Font font = {};
  Color scroll_bar = {255, 255, 255, 96};
  int padding = 4;
};

/// Wrapped lines, with the newest at the bottom. The wheel scrolls it, and so do the arrow, Page,
/// Home and End keys if it is given the keyboard.
class TextLog : public Widget {
 public:
  using Options = TextLogOptions;
  explicit TextLog(Rect area, Options options = {}) : Widget(area), options_(std::move(options)) {}

  /// If the log is scrolled back, what it shows stays where it is.
  void append(std::string text, Color color = {255, 255, 255});
  void clear();
  std::size_t entry_count() const { return entries_.size(); }

  /// How many pixels it is scrolled back from the newest line. It stops at both ends.
  std::int64_t scroll() const { return scroll_; }
  void set_scroll(std::int64_t pixels);
  /// A negative count goes towards the newest line.
  void scroll_pages(int count);

 protected:
  void draw(DrawList& list) const override;
  bool handle(const Event& event) override;
  void resized() override;

 private:
  struct Entry {
    std::string text;
    Color color;
    int height;
  };

  bool handle_key(KeyCode key);
  /// The part that shows text.
  Rect page() const;
  TextOptions text_options(Color color = {}) const;

  Options options_;
  std::deque<Entry> entries_;
  std::int64_t height_ = 0;
  std::int64_t scroll_ = 0;
};

}  // namespace softblit
