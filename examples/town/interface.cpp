#include "interface.hpp"

#include <cstdio>

namespace town {
namespace {

using namespace std::chrono_literals;

Color color_of(int index) {
  return daylight_palette()[index];
}

/// The built-in font, with each letter only as wide as it needs to be.
Font proportional_font(int scale) {
  std::string letters;
  for (char letter = ' '; letter <= '~'; ++letter) {
    letters += letter;
  }
  letters += "\xEF\xBF\xBD";
  const TextOptions plain = {.font = builtin_font(scale)};
  Surface strip(measure_text(letters, plain), Format::alpha8);
  draw_text(strip, {0, 0}, letters, plain);
  return sheet_font(strip, measure_text("M", plain),
                    {.characters = letters, .proportional = true, .spacing = scale - 1});
}

/// A widget of our own needs only `draw`.
class Gauge : public Widget {
 public:
  struct Options {
    Ink ramp;
    int percent;
  };

  Gauge(Rect area, Options options) : Widget(area), options_(options) {}

 private:
  void draw(DrawList& list) const override {
    const auto [w, h] = size();
    const int filled = w * options_.percent / 100;
    list.fill(bounds(), color_of(ink));
    list.fill({0, 0, filled, h}, color_of(options_.ramp + 1));
    list.fill({0, 0, filled, h * 2 / 3}, color_of(options_.ramp + 2));
    list.fill({0, 0, filled, h / 6}, color_of(options_.ramp + 3));
  }

  Options options_;
};

/// A modal panel that flies in from above, and out again on Esc.
class Dialog : public Panel {
 public:
  Dialog(Rect area, Options options) : Panel(area, std::move(options)) {
    set_modal(true);
    set_position({area.x, -area.h});
    set_opacity(0);
    move_to(area.position(), {.duration = 500ms, .easing = Easing::overshoot});
    fade_to(255, {.duration = 300ms});
  }

  void dismiss() {
    move_to(position() + Point{0, size().h / 3}, {.easing = Easing::in});
    fade_to(0, {.easing = Easing::linear, .then_close = true});
  }

 private:
  bool handle(const Event& event) override {
    if (event.is_press(KeyCode::escape)) {
      dismiss();
    }
    return Panel::handle(event);
  }
};

}  // namespace

Interface::Interface(Size screen, int scale, const Person& player)
    : widgets(screen),
      scale_(scale),
      font_(proportional_font(scale)),
      title_font_(proportional_font(2 * scale)) {
  const int right = screen.w / scale;
  const int bottom = screen.h / scale;

  Panel& status = widgets.add<Panel>(scaled({6, 6, 140, 46}), {frame(190), true});
  add_portrait(status, {6, 6, 36, 34}, player);
  status.add<Label>(scaled({48, 7, 86, 10}), {player.character().name + ", level 3", font_});
  status.add<Gauge>(scaled({48, 21, 84, 6}), {red, 85});
  status.add<Gauge>(scaled({48, 31, 84, 6}), {blue, 55});

  Panel& sky = widgets.add<Panel>(scaled({right - 146, 6, 140, 34}), {frame(190), true});
  clock_ = &sky.add<Label>(scaled({0, 6, 140, 10}),
                           {.font = font_, .color = color_of(gold + 3), .align = Align::center});
  cost_ = &sky.add<Label>(scaled({0, 18, 140, 10}),
                          {.font = font_, .color = color_of(stone + 3), .align = Align::center});

  Panel& talk = widgets.add<Panel>(scaled({6, bottom - 78, 250, 72}), {frame(190), true});
  log_ = &talk.add<TextLog>(scaled({7, 7, 238, 40}), {.skin = {}, .font = font_, .padding = 0});
  const auto submit = [this](const std::string& words) {
    chat_->set_text("");
    chat_->blur();
    if (!words.empty()) {
      on_chat(words);
    }
  };
  chat_ = &talk.add<TextBox>(scaled({5, 51, 240, 16}),
                             {.placeholder = "Press Enter to chat",
                              .max_bytes = 120,
                              .on_submit = submit,
                              .skin = {.color = {0, 0, 0, 140}, .border = color_of(stone)},
                              .focus = {.border = color_of(gold + 2)},
                              .font = font_,
                              .padding = 4 * scale});

  add_button(widgets, {right - 62, bottom - 26, 56, 20}, "Wait", [this] { on_wait(); });
}

void Interface::talk_to(const Person& person) {
  const Size room = {widgets.size().w / scale_, widgets.size().h / scale_};
  Dialog& dialog =
      widgets.add<Dialog>(scaled({room.w / 2 - 160, room.h / 2 + 4, 320, 108}), {frame(200), true});
  add_portrait(dialog, {10, 10, 52, 62}, person);
  dialog.add<Label>(scaled({72, 8, 238, 20}),
                    {person.character().name, title_font_, color_of(gold + 2)});
  dialog.add<Label>(scaled({72, 34, 238, 40}), {person.character().story, font_});

  add_button(dialog, {122, 78, 104, 20}, "Stay a while", [this, &dialog] {
    dialog.dismiss();
    on_wait();
  }).focus();
  add_button(dialog, {234, 78, 76, 20}, "Not now", [&dialog] { dialog.dismiss(); });
}

void Interface::add_portrait(Widget& parent, Rect area, const Person& person) {
  Panel& mount = parent.add<Panel>(scaled(area), {{.color = color_of(blue), .radius = 3 * scale_}});
  // A small mount crops the figure to its head.
  const Size figure = person.sheet().frame(0).size;
  const int top = std::max((mount.size().h - figure.h) / 2, -figure.h / 10);
  mount.add<AnimatedImage>(
      {0, top, mount.size().w, figure.h},
      {.sheet = person.sheet(), .tag = "down", .blit = {.remap = person.colors()}});
}

Button& Interface::add_button(Widget& parent, Rect area, std::string text,
                              std::function<void()> action) {
  const auto skin = [&](int face, int edge) {
    return Skin{.color = color_of(face), .border = color_of(edge), .radius = 4 * scale_};
  };
  ButtonStyle style;
  style.normal = skin(wood, wood + 2);
  style.hover = skin(wood + 1, wood + 3);
  style.pressed = skin(ink, wood + 3);
  style.focus = skin(clear, gold + 3);
  style.font = font_;
  return parent.add<Button>(scaled(area), {std::move(text), std::move(action), style});
}

Skin Interface::frame(std::uint8_t opacity) const {
  Canvas border({9, 9});
  border.stamp({0, 0}, "#abc", {ink, gold, gold + 1, gold + 3},
               {".#######.", "#ccbbbcc#", "#c.....c#", "#b.....a#", "#b.....a#", "#b.....a#",
                "#c.....b#", "#ccaaabb#", ".#######."});
  return {.color = {0, 0, 0, opacity},
          .radius = 3 * scale_,
          .image = Sprite(border.zoomed(scale_)),
          .slices = Insets::all(4 * scale_)};
}

Rect Interface::scaled(Rect area) const {
  return {area.x * scale_, area.y * scale_, area.w * scale_, area.h * scale_};
}

std::span<const Color> Interface::colors() {
  static const std::array used = {
      color_of(ink),      color_of(white),    color_of(plaster + 3), color_of(stone + 3),
      color_of(gold),     color_of(gold + 1), color_of(gold + 2),    color_of(gold + 3),
      color_of(red + 1),  color_of(red + 2),  color_of(blue + 1),    color_of(blue + 2),
      color_of(blue + 3), color_of(wood),     color_of(grass + 3),   color_of(skin + 2)};
  return used;
}

bool Interface::has_keyboard() const {
  return chat_->focused() || widgets.modal_widget() != nullptr;
}

void Interface::log(std::string line, Ink ramp) {
  log_->append(std::move(line), color_of(ramp + 3));
}

void Interface::show_time(int minute) {
  char text[40];
  std::snprintf(text, sizeof text, "Willowmere, %02d:%d0", minute / 60, minute % 60 / 10);
  clock_->set_text(text);
}

void Interface::show_cost(const LoopStats& loop, const BackBuffer& buffer) {
  const auto [w, h] = buffer.size();
  const auto percent = static_cast<int>(100 * buffer.stats().pixels_repainted / w / h);
  const double milliseconds = std::chrono::duration<double, std::milli>(loop.mean_work).count();
  char text[60];
  // On a simulated clock, work takes no time.
  if (milliseconds > 0) {
    std::snprintf(text, sizeof text, "%.2f ms, %d%% repainted", milliseconds, percent);
  } else {
    std::snprintf(text, sizeof text, "%d%% repainted", percent);
  }
  cost_->set_text(text);
}

}  // namespace town
