// A paint program. The shape being dragged is one more command in the list, so the BackBuffer
// repaints only where it was and where it is, and nothing flickers.
#include <functional>
#include <vector>

#include <softblit/present.hpp>

#include "support/app.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

constexpr Size screen = {640, 480};
constexpr int bar_height = 32;
constexpr Color paper_color = {250, 247, 238};

enum class Tool { line, rectangle, ellipse };

struct Pen {
  Tool tool = Tool::line;
  Color color = {40, 44, 64};
  bool fills = false;
};

struct Stroke {
  Pen pen;
  Point from;
  Point to;

  void draw(DrawList& list) const {
    const ShapeOptions outline = {.stroke_width = 3, .antialias = true};
    const ShapeOptions inside = {.opacity = 90, .antialias = true};
    const Rect box = unite({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1});
    if (pen.tool == Tool::line) {
      list.draw_line(from, to, pen.color, outline);
    } else if (pen.tool == Tool::rectangle) {
      list.fill_rect(pen.fills ? box : Rect(), pen.color, inside);
      list.stroke_rect(box, pen.color, outline);
    } else {
      list.fill_ellipse(pen.fills ? box : Rect(), pen.color, inside);
      list.stroke_ellipse(box, pen.color, outline);
    }
  }
};

/// The paper is a widget, so a drag that starts on it goes on over the tool bar.
class Paper : public Widget {
 public:
  using Widget::Widget;

  Pen pen;

  void undo() {
    if (!strokes_.empty() && !captured()) {
      strokes_.pop_back();
    }
  }

 private:
  void draw(DrawList& list) const override {
    list.fill(bounds(), paper_color);
    for (const Stroke& stroke : strokes_) {
      stroke.draw(list);
    }
  }

  bool handle(const Event& event) override {
    if (const auto* press = event.as<MouseDown>(); press && press->button == MouseButton::left) {
      strokes_.push_back({pen, press->at, press->at});
      return true;
    }
    if (const auto* move = event.as<MouseMove>(); move && captured()) {
      strokes_.back().to = move->at;
    }
    return false;
  }

  std::vector<Stroke> strokes_;
};

void add_tool_bar(WidgetTree& widgets, Paper& sheet) {
  Panel& bar = widgets.add<Panel>({0, 0, screen.w, bar_height}, {{.color = {36, 38, 52}}});
  int x = 6;
  const auto add = [&](int width, const char* text, std::function<void()> action) -> Button& {
    x += width + 4;
    return bar.add<Button>({x - width - 4, 6, width, 20}, {text, std::move(action)});
  };
  add(66, "Line", [&] { sheet.pen.tool = Tool::line; });
  add(66, "Rectangle", [&] { sheet.pen.tool = Tool::rectangle; });
  add(66, "Ellipse", [&] { sheet.pen.tool = Tool::ellipse; });
  add(44, "Fill", [&] { sheet.pen.fills = !sheet.pen.fills; });
  add(44, "Undo", [&] { sheet.undo(); });
  for (const Color color :
       {Color{40, 44, 64}, {214, 64, 58}, {240, 170, 40}, {52, 160, 92}, {56, 116, 214}}) {
    ButtonStyle swatch;
    swatch.normal.color = swatch.hover.color = swatch.pressed.color = color;
    add(20, "", [&sheet, color] { sheet.pen.color = color; }).set_style(swatch);
  }
}

void play(example::App& app) {
  Presenter& presenter = app.open({.title = "Rubber band: F2 shows repaints", .size = screen});
  WidgetTree widgets(screen);
  Paper& sheet = widgets.add<Paper>({0, bar_height, screen.w, screen.h - bar_height});
  add_tool_bar(widgets, sheet);

  BackBuffer buffer(screen, Format::bgrx32);
  OnDemandLoop loop(presenter);
  bool shows_damage = false;
  loop.on_event = [&](const Event& event) {
    if (event.is_press(KeyCode::escape)) {
      loop.stop();
    } else if (event.is_press(KeyCode::f2)) {
      buffer.show_damage(shows_damage = !shows_damage);
    } else {
      widgets.dispatch(event);
    }
  };

  DrawList list;
  loop.on_draw = [&] {
    list.clear();
    widgets.record(list);
    list.fill_rounded_rect({screen.w - 54, 3, 50, 26}, 3, paper_color);
    Stroke{sheet.pen, {screen.w - 48, 7}, {screen.w - 11, 24}}.draw(list);
    presenter.present(buffer.view(), buffer.update(list));
  };
  loop.run();
}

/// What the null presenter plays: a house in the sun.
example::Script sketch() {
  example::Script script;
  Duration time = 0ms;
  const auto drag = [&](Point from, Point to) {
    script.emplace_back(time += 100ms, MouseDown{from});
    for (int step = 1; step <= 8; ++step) {
      const Point way = {(to.x - from.x) * step / 8, (to.y - from.y) * step / 8};
      script.emplace_back(time += 30ms, MouseMove{from + way});
    }
    script.emplace_back(time += 30ms, MouseUp{to});
  };
  const auto click = [&](int x) { drag({x, 16}, {x, 16}); };
  drag({150, 260}, {280, 140});
  drag({280, 140}, {410, 260});
  click(100);  // Rectangle
  click(230);  // Fill
  click(346);  // Red
  drag({390, 420}, {170, 260});
  drag({20, 60}, {600, 400});
  click(280);  // Undo
  click(170);  // Ellipse
  click(370);  // Yellow
  drag({470, 70}, {580, 180});
  return script;
}

}  // namespace

int main(int argc, char** argv) {
  return example::App::run(argc, argv, {.name = "rubber_band", .frames = 1000, .script = sketch()},
                           play);
}
