// Child widgets, driven by events as a user's would be.
#include <doctest/doctest.h>

#include <filesystem>
#include <ostream>
#include <random>

#include <softblit/codecs.hpp>
#include <softblit/present.hpp>

#include "support/colors.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

using Words = std::vector<std::string>;

constexpr Size desk_size = {240, 160};
constexpr Color desk_color = {40, 96, 88};

/// A tree over a plain game, and the hands that work it.
struct Desk {
  /// Returns the damage.
  std::span<const Rect> paint() {
    list.clear();
    list.fill(everywhere, desk_color);
    ui.record(list);
    return buffer.update(list);
  }

  Color pixel(Point at) {
    paint();
    return buffer.view().pixel(at);
  }

  /// These return whether the widgets took the press.
  bool click(Point at) {
    const bool taken = ui.dispatch(MouseDown{at});
    CHECK(ui.dispatch(MouseUp{at}) == taken);
    return taken;
  }

  bool press(KeyCode key, Modifiers modifiers = {}) {
    const bool taken = ui.dispatch(KeyDown{key, modifiers});
    CHECK(ui.dispatch(KeyUp{key}) == taken);
    return taken;
  }

  WidgetTree ui{desk_size};
  DrawList list;
  BackBuffer buffer{desk_size, Format::bgrx32, {.threads = 1}};
};

/// A user's own widget: a block of colour that notes what happens to it.
class Block : public Widget {
 public:
  struct Options {
    Color color = test::red;
    bool takes = true;
    std::function<void()> on_event = {};
    std::function<void()> on_freed = [] {};
  };

  explicit Block(Rect area) : Block(area, Options()) {}
  Block(Rect area, Options options) : Widget(area), options_(std::move(options)) {}
  ~Block() override { options_.on_freed(); }

  std::vector<Event> events;

 private:
  void draw(DrawList& list) const override { list.fill(everywhere, options_.color); }

  bool handle(const Event& event) override {
    if (options_.on_event) {
      options_.on_event();
    }
    events.push_back(event);
    return options_.takes;
  }

  Options options_;
};

/// Frames of one colour each, for 100 ms each.
SpriteSheet traffic_light() {
  SpriteSheet sheet;
  for (const Color color : {test::red, test::green, test::blue}) {
    Surface frame({12, 12}, Format::bgra32);
    fill_ellipse(frame, frame.bounds(), color);
    sheet.append(frame);
  }
  return sheet;
}

GoldenResult check_widgets_golden(const View& picture, const std::string& name) {
  return check_golden(picture, std::filesystem::path(DOCS_IMAGES) / name);
}

}  // namespace

TEST_CASE_FIXTURE(Desk, "a child is placed in its parent, clipped to it and hidden with it") {
  Block& parent = ui.add<Block>({10, 10, 20, 20});
  Block& child = parent.add<Block>({15, -5, 20, 10}, {.color = test::green});
  CHECK(pixel({24, 10}) == test::red);
  CHECK(pixel({25, 10}) == test::green);
  CHECK(pixel({29, 14}) == test::green);
  CHECK(pixel({29, 15}) == test::red);
  CHECK(pixel({30, 10}) == desk_color);
  CHECK(pixel({25, 9}) == desk_color);

  CHECK_FALSE(click({30, 10}));
  CHECK(click({26, 11}));
  CHECK(child.events == std::vector<Event>{MouseDown{{1, 6}}, MouseUp{{1, 6}}});

  parent.set_visible(false);
  CHECK(pixel({26, 11}) == desk_color);
  CHECK_FALSE(click({26, 11}));
}

TEST_CASE_FIXTURE(Desk, "the mouse goes from front to back, and then to the game") {
  Block& back = ui.add<Block>({0, 0, 20, 20});
  Block& front = ui.add<Block>({10, 0, 20, 20}, {.color = test::green});
  Block& glass = ui.add<Block>({0, 10, 40, 10}, {.takes = false});
  ui.add<Label>({0, 0, 40, 20});

  CHECK(ui.dispatch(MouseMove{{15, 15}}));
  CHECK(glass.events.size() == 1);
  CHECK(front.events.size() == 1);
  CHECK(back.events.empty());
  CHECK_FALSE(ui.dispatch(MouseMove{{35, 15}}));

  back.raise();
  CHECK(pixel({15, 5}) == test::red);
  CHECK(ui.dispatch(MouseWheel{{15, 5}, 1}));
  CHECK(back.events.size() == 1);
  back.lower();
  CHECK(pixel({15, 5}) == test::green);
}

TEST_CASE_FIXTURE(Desk, "whoever gets a press keeps the mouse until its release") {
  Block& block = ui.add<Block>({10, 10, 10, 10});
  SUBCASE("a widget") {
    CHECK(ui.dispatch(MouseDown{{10, 10}}));
    CHECK(block.captured());
    CHECK(ui.dispatch(MouseMove{{INT32_MIN, 50}}));
    CHECK(block.events.back() == Event(MouseMove{{INT32_MIN, 40}}));
    CHECK(ui.dispatch(MouseDown{{0, 0}, MouseButton::right}));
    CHECK(ui.dispatch(MouseUp{{0, 0}}));
    CHECK(block.captured());
    CHECK(ui.dispatch(MouseUp{{0, 0}, MouseButton::right}));
    CHECK_FALSE(block.captured());
    CHECK_FALSE(ui.dispatch(MouseMove{{0, 0}}));
  }
  SUBCASE("the game") {
    CHECK_FALSE(ui.dispatch(MouseDown{{0, 0}}));
    CHECK_FALSE(ui.dispatch(MouseMove{{15, 15}}));
    CHECK_FALSE(block.hovered());
    CHECK_FALSE(ui.dispatch(MouseUp{{15, 15}}));
    CHECK(block.events.empty());
    CHECK(block.hovered());
  }
  SUBCASE("unless the window loses the keyboard") {
    ui.dispatch(MouseDown{{10, 10}});
    CHECK_FALSE(ui.dispatch(Focus{false}));
    CHECK_FALSE(block.captured());
    CHECK_FALSE(ui.dispatch(MouseMove{{0, 0}}));
  }
  SUBCASE("or the release is lost") {
    ui.dispatch(MouseDown{{10, 10}});
    CHECK_FALSE(click({0, 0}));
  }
}

TEST_CASE_FIXTURE(Desk, "keys go to the focus, then up through its parents, then to the game") {
  Block& parent = ui.add<Block>({0, 0, 20, 20}, {.takes = false});
  Block& child = parent.add<Block>({0, 0, 10, 10}, {.takes = false});
  CHECK_FALSE(press(KeyCode::a));
  CHECK(child.events.empty());

  child.focus();
  CHECK_FALSE(press(KeyCode::a));
  CHECK(child.events == std::vector<Event>{KeyDown{KeyCode::a}});
  CHECK(parent.events == child.events);

  CHECK(press(KeyCode::escape));
  CHECK_FALSE(child.focused());
  CHECK_FALSE(press(KeyCode::escape));

  child.focus();
  click({100, 100});
  CHECK(ui.focused_widget() == nullptr);
}

TEST_CASE_FIXTURE(Desk, "a key that the game saw go down also comes up for it") {
  CHECK_FALSE(ui.dispatch(KeyDown{KeyCode::left}));
  ui.add<Block>({0, 0, 10, 10}).set_modal(true);
  CHECK(ui.dispatch(KeyDown{.key = KeyCode::left, .repeat = true}));
  CHECK_FALSE(ui.dispatch(KeyUp{KeyCode::left}));
}

TEST_CASE_FIXTURE(Desk, "Tab goes round in the order of adding, past what cannot have the focus") {
  CHECK_FALSE(press(KeyCode::tab));
  const auto add_button = [](Widget& parent, const char* text) -> Button& {
    return parent.add<Button>({0, 0, 10, 10}, {.text = text});
  };
  const auto tab_round = [&](int count, Modifiers modifiers) {
    std::string seen;
    while (count-- > 0 && press(KeyCode::tab, modifiers)) {
      seen += dynamic_cast<Button&>(*ui.focused_widget()).text();
    }
    return seen;
  };
  Button& a = add_button(ui, "a");
  Panel& panel = ui.add<Panel>({0, 0, 50, 50});
  add_button(ui, "d");
  add_button(panel, "b");
  add_button(panel, "hidden").set_visible(false);
  add_button(panel, "disabled").set_enabled(false);
  add_button(panel, "c");
  a.raise();
  CHECK(tab_round(5, {}) == "abcda");
  CHECK(tab_round(5, {.shift = true}) == "dcbad");
  a.set_tab_stop(1);
  CHECK(tab_round(4, {}) == "abcd");
  panel.set_enabled(false);
  CHECK(tab_round(2, {}) == "ad");
}

TEST_CASE_FIXTURE(Desk, "a modal widget gets all input, and gives the focus back") {
  Block& below = ui.add<Block>({0, 0, 10, 10});
  below.set_tab_stop(0);
  below.focus();
  Panel& dialog = ui.add<Panel>({50, 50, 50, 50});
  Button& ok = dialog.add<Button>({0, 0, 20, 20});
  dialog.set_modal(true);

  CHECK(click({5, 5}));
  CHECK(click({200, 5}));
  CHECK(press(KeyCode::a));
  CHECK(ui.dispatch(TextInput{"a"}));
  CHECK(press(KeyCode::tab));
  CHECK(press(KeyCode::tab));
  CHECK(ok.focused());
  CHECK_FALSE(ui.dispatch(Close{}));

  // One that is put together before it is added.
  auto second = std::make_unique<Panel>(Rect{0, 0, 100, 100});
  Button& inner = second->add<Button>({0, 0, 20, 20});
  inner.focus();
  second->set_modal(true);
  Panel& question = ui.add(std::move(second));
  CHECK(ui.modal_widget() == &question);
  CHECK(ui.focused_widget() == &inner);

  question.close();
  CHECK(ok.focused());
  CHECK(below.events.empty());
  dialog.fade_to(0, {.then_close = true});
  CHECK(below.focused());
  CHECK_FALSE(click({55, 55}));
}

TEST_CASE("every easing starts at 0 and ends at 1, by its own road") {
  const std::pair<Easing, double> at_a_quarter[] = {{Easing::linear, 0.25},
                                                    {Easing::in, 1.0 / 64},
                                                    {Easing::out, 37.0 / 64},
                                                    {Easing::in_out, 5.0 / 32},
                                                    {Easing::overshoot, 0.8171875}};
  for (const auto& curve : at_a_quarter) {
    CHECK(ease(curve.first, -1) == 0);
    CHECK(ease(curve.first, 1e-9) == doctest::Approx(0));
    CHECK(ease(curve.first, 0.25) == doctest::Approx(curve.second));
    CHECK(ease(curve.first, 1 - 1e-9) == doctest::Approx(1));
    CHECK(ease(curve.first, 2) == 1);
  }
  CHECK(ease(Easing::overshoot, 0.58) == doctest::Approx(1.1).epsilon(0.001));
}

TEST_CASE_FIXTURE(Desk, "position and opacity each follow their own transition") {
  Block& block = ui.add<Block>({0, 0, 10, 10});
  int done = 0;
  block.move_to({100, -40}, {.duration = 1s, .easing = Easing::linear, .on_done = [&] { ++done; }});
  block.fade_to(55, {.duration = 500ms, .easing = Easing::in, .delay = 250ms});
  ui.advance(0.25);
  CHECK(block.position() == Point{25, -10});
  CHECK(block.opacity() == 255);
  ui.advance(0.25);
  CHECK(block.opacity() == 255 - 200 / 8);

  SUBCASE("to its end") {
    for (int step = 0; step < 30; ++step) {
      CHECK(ui.animating());
      ui.advance(1.0 / 60);
    }
    CHECK(block.position() == Point{100, -40});
    CHECK(done == 1);
  }
  SUBCASE("or until it is replaced") {
    block.set_position({7, 7});
    ui.advance(10);
    CHECK(block.position() == Point{7, 7});
    CHECK(done == 0);
  }
  CHECK(block.opacity() == 55);
  CHECK_FALSE(ui.animating());
}

TEST_CASE_FIXTURE(Desk, "a translucent group fades as one picture") {
  Group& group = ui.add<Group>({-10, -10, 60000, 60000});
  group.add<Block>({10, 10, 20, 20});
  Block& front = group.add<Block>({20, 10, 20, 20}, {.color = test::blue});
  group.set_opacity(51);
  // A fifth of the front block and four fifths of the desk, with no red in between.
  CHECK(pixel({15, 5}) == Color{32, 77, 70 + 51});
  CHECK(pixel({5, 5}) == Color{32 + 51, 77, 70});
  CHECK(pixel({35, 5}) == desk_color);

  // A list that is drawn late still has the picture.
  const DrawList kept = list;
  front.close();
  CHECK(pixel({15, 5}) == Color{32 + 51, 77, 70});
  group.close();
  paint();
  buffer.update(kept);
  CHECK(buffer.view().pixel({15, 5}) == Color{32, 77, 70 + 51});
}

TEST_CASE_FIXTURE(Desk, "a widget that closes itself is freed once its handler has returned") {
  Words story;
  Panel& panel = ui.add<Panel>({0, 0, 50, 50});
  const auto close_panel = [&] {
    panel.close();
    paint();
    story.emplace_back("closed");
  };
  const WidgetRef<Block> block = panel.add<Block>(
      {0, 0, 10, 10}, {.on_event = close_panel, .on_freed = [&] { story.emplace_back("freed"); }});
  SUBCASE("on a press, whose release the game never sees") {
    CHECK(click({5, 5}));
  }
  SUBCASE("on a key") {
    block->focus();
    CHECK(press(KeyCode::a));
  }
  SUBCASE("when a transition ends") {
    block->move_to({5, 5}, {.on_done = close_panel});
    ui.advance(1);
  }
  SUBCASE("with then_close") {
    panel.fade_to(0, {.then_close = true, .on_done = [&] { story.emplace_back("closed"); }});
    ui.advance(0.1);
    CHECK(block);
    ui.advance(1);
  }
  CHECK(story == Words{"closed", "freed"});
  CHECK_FALSE(block);
  CHECK(pixel({5, 5}) == desk_color);
}

TEST_CASE_FIXTURE(Desk, "handlers may do anything to the tree, and every widget is freed once") {
  std::mt19937 random(7);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  std::vector<WidgetRef<Widget>> widgets = {WidgetRef<Widget>(ui)};
  int alive = 0;
  int freed = 0;
  std::function<void()> meddle = [&] {
    std::erase_if(widgets, [](const auto& widget) { return !widget; });
    Widget& widget = *widgets[below(widgets.size())].get();
    switch (below(9)) {
      case 0:
        widget.close();
        break;
      case 1:
        widget.raise();
        break;
      case 2:
        widget.focus();
        break;
      case 3:
        widget.set_modal(below(4) == 0);
        break;
      case 4:
        widget.fade_to(below(256), {.then_close = below(2) == 0, .on_done = meddle});
        break;
      default:
        ++alive;
        const auto count = [&] {
          --alive;
          ++freed;
        };
        widgets.emplace_back(
            widget.add<Block>({below(9), below(9), 30, 30},
                              {.takes = below(2) == 0, .on_event = meddle, .on_freed = count}));
    }
  };
  for (int round = 0; round < 1500; ++round) {
    const Point at = {below(40), below(40)};
    const Event events[] = {MouseDown{at}, MouseUp{at}, MouseMove{at}, KeyDown{KeyCode::tab}};
    meddle();
    ui.dispatch(events[below(4)]);
    ui.advance(0.1);
    paint();
    REQUIRE(alive + 1 == std::ranges::count_if(widgets, [](auto& ref) { return bool(ref); }));
  }
  ui.close();
  paint();
  CHECK(alive == 0);
  CHECK(freed > 500);
}

TEST_CASE_FIXTURE(Desk,
                  "a draggable panel follows the mouse within its parent, and comes forward") {
  Panel& panel = ui.add<Panel>({10, 10, 40, 40}, {.skin = {test::blue}, .draggable = true});
  panel.add<Block>({0, 0, 5, 5});
  Panel& fixed = ui.add<Panel>({30, 30, 40, 40}, {.skin = {test::green}});
  CHECK(pixel({35, 35}) == test::green);
  click({12, 12});
  CHECK(pixel({35, 35}) == test::blue);

  ui.dispatch(MouseDown{{20, 20}});
  ui.dispatch(MouseMove{{25, 50}});
  CHECK(panel.position() == Point{15, 40});
  ui.dispatch(MouseMove{{INT32_MAX, -100}});
  CHECK(panel.position() == Point{200, 0});
  ui.dispatch(MouseMove{{110, 15}});
  ui.dispatch(MouseUp{{110, 15}});
  ui.dispatch(MouseMove{{115, 20}});
  CHECK(panel.position() == Point{100, 5});

  ui.dispatch(MouseDown{{35, 35}});
  ui.dispatch(MouseMove{{45, 45}});
  CHECK(fixed.position() == Point{30, 30});
}

TEST_CASE_FIXTURE(Desk, "a button clicks on a release over it, or on Enter or Space") {
  using enum Button::State;
  int clicks = 0;
  Button& button = ui.add<Button>({10, 10, 30, 10}, {.on_click = [&] { ++clicks; }});
  const auto state_after = [&](const Event& event) {
    ui.dispatch(event);
    return button.state();
  };
  CHECK(button.state() == normal);
  CHECK(state_after(MouseMove{{10, 10}}) == hover);
  CHECK(state_after(MouseDown{{10, 10}}) == pressed);
  CHECK(state_after(MouseMove{{9, 10}}) == normal);
  CHECK(state_after(MouseUp{{9, 10}}) == normal);
  CHECK(state_after(MouseDown{{10, 10}, MouseButton::right}) == hover);
  CHECK(state_after(MouseUp{{10, 10}, MouseButton::right}) == hover);
  CHECK(clicks == 0);

  click({39, 19});
  CHECK(clicks == 1);
  CHECK_FALSE(press(KeyCode::enter));
  button.focus();
  CHECK(press(KeyCode::enter));
  CHECK(press(KeyCode::space));
  CHECK(ui.dispatch(KeyDown{.key = KeyCode::space, .repeat = true}));
  CHECK(clicks == 3);

  // It slides away from under a mouse that keeps still.
  button.set_position({100, 100});
  CHECK(button.state() == normal);

  button.focus();
  button.set_enabled(false);
  CHECK(click({100, 100}));
  CHECK_FALSE(press(KeyCode::enter));
  CHECK(button.state() == disabled);
  CHECK(clicks == 3);
}

TEST_CASE_FIXTURE(Desk, "a text box edits whole characters") {
  Words changes;
  TextBox& box = ui.add<TextBox>(
      {0, 0, 100, 16}, {.on_change = [&](const std::string& text) { changes.push_back(text); }});
  CHECK_FALSE(ui.dispatch(TextInput{"lost"}));
  click({50, 8});
  const std::string accented = "e\u0301";
  const std::string family = "\U0001F469\u200D\U0001F467";
  CHECK(ui.dispatch(TextInput{"飞" + accented + family}));
  press(KeyCode::left);
  CHECK(box.caret() == 6);
  press(KeyCode::backspace);
  press(KeyCode::del);
  press(KeyCode::del);
  press(KeyCode::home);
  press(KeyCode::backspace);
  ui.dispatch(TextInput{"a"});
  CHECK(changes == Words{"飞" + accented + family, "飞" + family, "飞", "a飞"});

  box.set_text("\u0301");
  press(KeyCode::home);
  ui.dispatch(TextInput{"e"});
  CHECK(box.caret() == accented.size());

  box.set_text("one  two three");
  press(KeyCode::left, {.control = true});
  press(KeyCode::backspace, {.control = true});
  CHECK(box.text() == "one  three");
  press(KeyCode::home);
  press(KeyCode::right, {.control = true});
  CHECK(box.caret() == 5);
  press(KeyCode::end);
  CHECK(box.caret() == 10);

  box.set_text("a\n\033\xFF");
  CHECK(box.text() == "a\uFFFD\uFFFD\uFFFD");
}

TEST_CASE_FIXTURE(Desk, "a text box keeps typing from the game, but not its commands") {
  Words said;
  TextBox* box = nullptr;
  const auto say = [&](const std::string& text) {
    box->set_text("");
    said.push_back(text);
  };
  box = &ui.add<TextBox>({0, 0, 100, 16}, {.text = "abc", .max_bytes = 5, .on_submit = say});
  box->focus();
  CHECK(press(KeyCode::w));
  CHECK_FALSE(press(KeyCode::f11));
  CHECK_FALSE(press(KeyCode::s, {.control = true}));

  ui.dispatch(TextInput{"飞"});
  ui.dispatch(TextInput{"é"});
  CHECK(press(KeyCode::enter));
  CHECK(said == Words{"abcé"});
  CHECK_THROWS_WITH_AS(box->set_text("123456"), "TextBox: a text of 6 bytes is over max_bytes, 5",
                       Error);
}

TEST_CASE_FIXTURE(Desk, "a text box scrolls to keep its caret in view") {
  // Five cells of 6 pixels, and the caret.
  TextBox& box = ui.add<TextBox>({0, 0, 4 + 31 + 4, 16}, {.text = "0123456789"});
  box.focus();
  CHECK(pixel({34, 3}) == test::white);
  click({4, 8});
  CHECK(box.caret() == 5);
  press(KeyCode::left);
  CHECK(pixel({4, 3}) == test::white);
  click({4 + 12, 8});
  CHECK(box.caret() == 6);

  box.set_size({100, 16});
  click({4, 8});
  CHECK(box.caret() == 0);
}

TEST_CASE_FIXTURE(Desk, "a log follows its newest line unless it is scrolled back") {
  // Three lines of ten cells.
  TextLog& log = ui.add<TextLog>({0, 0, 4 + 62 + 4, 4 + 30 + 4}, {.max_entries = 6});
  const auto text_shown = [&] {
    paint();
    return Surface(buffer.view().sub({4, 4, 60, 30}));
  };
  for (const char* text : {"one", "two", "three and a half", "four"}) {
    log.append(text);
  }
  CHECK(ui.dispatch(MouseWheel{{5, 5}, 100}));
  CHECK(log.scroll() == 20);
  ui.dispatch(MouseWheel{{5, 5}, -1.0F / 3});
  CHECK(log.scroll() == 10);

  const Surface before = text_shown();
  log.append("five");
  CHECK(compare(before, text_shown()).different_pixels == 0);

  log.focus();
  press(KeyCode::end);
  for (int i = 0; i < 10; ++i) {
    log.append("a long line");
  }
  CHECK(log.scroll() == 0);
  CHECK(log.entry_count() == 6);
  press(KeyCode::page_up);
  CHECK(log.scroll() == 20);
  press(KeyCode::home);
  CHECK(log.scroll() == 6 * 20 - 30);
  log.set_size({200, 38});
  CHECK(log.scroll() == 6 * 10 - 30);
  log.clear();
  CHECK(log.scroll() == 0);
}

TEST_CASE_FIXTURE(Desk, "an image plays its frames, and can close itself after the last") {
  WidgetRef<AnimatedImage> image;
  image = ui.add<AnimatedImage>(
      {0, 0, 20, 20},
      {.sheet = traffic_light(), .play = {.passes = 1}, .on_finished = [&] { image->close(); }});
  CHECK(pixel({4, 10}) == test::red);
  CHECK(pixel({3, 10}) == desk_color);
  CHECK(ui.animating());
  ui.advance(0.15);
  CHECK(pixel({10, 10}) == test::green);
  ui.advance(0.15);
  CHECK_FALSE(image);
  CHECK_THROWS_AS(ui.add<AnimatedImage>({}, {.sheet = traffic_light(), .tag = "amber"}), Error);
}

TEST_CASE_FIXTURE(Desk, "idle widgets repaint nothing, and a change repaints only itself") {
  Panel& panel = ui.add<Panel>({10, 10, 200, 120});
  panel.add<Label>({4, 4, 100, 10}, {.text = "idle"});
  panel.add<TextLog>({4, 40, 100, 30}).append("still");
  panel.add<TextBox>({4, 80, 100, 16}, {.text = "quiet"}).focus();
  panel.add<Button>({140, 80, 40, 16}, {.text = "OK"});
  for (const std::uint8_t opacity : {128, 255}) {
    panel.set_opacity(opacity);
    CHECK_FALSE(paint().empty());
    for (int frame = 0; frame < 10; ++frame) {
      ui.advance(0.3);
      ui.dispatch(MouseMove{{20 + frame, 20}});
      CHECK(paint().empty());
      CHECK_FALSE(ui.animating());
    }
  }
  ui.dispatch(MouseMove{{160, 95}});
  Rect repainted;
  for (const Rect rect : paint()) {
    repainted = unite(repainted, rect);
  }
  CHECK(repainted == Rect{150, 90, 40, 16});
}

TEST_CASE_FIXTURE(Desk, "scripted input under the null presenter gives the pictures in the docs") {
  Surface frame({9, 9}, Format::bgra32);
  fill_rounded_rect(frame, frame.bounds(), 3, {200, 160, 90});
  fill_rounded_rect(frame, {2, 2, 5, 5}, 1, {44, 32, 48});
  const Skin framed = {.image = Sprite(frame), .slices = Insets::all(4)};

  Panel& chat = ui.add<Panel>({40, 40, 150, 104}, {.skin = framed, .draggable = true});
  chat.add<AnimatedImage>({6, 5, 12, 12}, {.sheet = traffic_light()});
  chat.add<Label>({22, 6, 100, 10}, {.text = "Chat"});
  TextLog& log = chat.add<TextLog>({6, 20, 138, 58});
  log.append("Lines wrap at the log's width, and old ones scroll away at the top.");
  const auto say = [&](const std::string& text) { log.append("You: " + text, {255, 208, 96}); };
  chat.add<TextBox>({6, 82, 138, 16}, {.on_submit = say});

  const auto ask = [&] {
    Panel& dialog = ui.add<Panel>({100, -60, 130, 56});
    dialog.add<Label>({0, 4, 130, 24}, {.text = "Leave the town?",
                                        .align = Align::center,
                                        .vertical_align = VerticalAlign::middle});
    dialog.add<Button>({14, 32, 46, 16}, {.text = "Yes"});
    dialog.add<Button>({70, 32, 46, 16}, {.text = "No"}).focus();
    dialog.set_modal(true);
    dialog.set_opacity(0);
    dialog.fade_to(255, {.duration = 400ms, .easing = Easing::linear});
    dialog.move_to({100, 96}, {.duration = 400ms});
  };
  ui.add<Button>({168, 8, 64, 18}, {.text = "Quit", .on_click = ask});
  ui.add<Button>({168, 32, 64, 18}, {.text = "Disabled"}).set_enabled(false);

  NullPresenter presenter(desk_size);
  const Event script[] = {MouseDown{{100, 50}},
                          MouseMove{{68, 18}},
                          MouseUp{{68, 18}},
                          KeyDown{KeyCode::tab},
                          TextInput{"Hello!"},
                          KeyDown{KeyCode::enter},
                          TextInput{" Is anyone in the inn?"},
                          MouseDown{{200, 15}},
                          MouseUp{{200, 15}},
                          MouseMove{{130, 135}}};
  for (int i = 0; i < std::ssize(script); ++i) {
    presenter.schedule(100ms * i + 50ms, script[i]);
  }
  presenter.schedule(1550ms, Close{});

  // Four moments, side by side.
  Surface moments({2 * desk_size.w + 2, 2 * desk_size.h + 2}, Format::bgrx32);
  const Duration times[] = {700ms, 800ms, 1000ms, 1500ms};
  GameLoop loop(presenter, {.updates_per_second = 10, .frames_per_second = 10});
  loop.on_event = [&](const Event& event) { ui.dispatch(event); };
  loop.on_update = [&](double seconds) { ui.advance(seconds); };
  loop.on_draw = [&] {
    const std::span<const Rect> damage = paint();
    presenter.present(buffer.view(), damage);
    const auto moment = static_cast<int>(std::ranges::find(times, presenter.now()) - times);
    blit(moments, {moment % 2 * (desk_size.w + 2), moment / 2 * (desk_size.h + 2)},
         presenter.screen());
  };
  loop.run();
  CHECK(check_widgets_golden(moments, "widgets.png"));
}
