// What every presenter inherits, seen through the null presenter; and opening one by name.
#include <climits>
#include <sstream>

#include "screens.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;
using doctest::Contains;

namespace {

/// The least that a user has to write.
class Recorder final : public Presenter {
 public:
  std::string_view name() const override { return "recorder"; }
  Size size() const override { return {8, 8}; }

  std::vector<Rect> shown;

 private:
  void show(const View& /*frame*/, std::span<const Rect> damage) override {
    shown.assign(damage.begin(), damage.end());
  }
  void collect(Duration /*timeout*/) override {}
};

std::string printed(const Event& event) {
  std::ostringstream text;
  text << event;
  return text.str();
}

}  // namespace

TEST_CASE("only damage reaches the null screen, in every format") {
  NullPresenter presenter;
  for (const Format format : all_formats) {
    present_random_damage(presenter, {37, 23}, format, 30, [&](const View& expected) {
      REQUIRE(difference(presenter.screen(), expected) == "");
      REQUIRE(presenter.screen().palette() == expected.palette());
    });
  }
}

TEST_CASE("damage is clipped, and the empty parts dropped, before a presenter sees it") {
  Recorder presenter;
  const Surface frame({8, 8}, Format::bgrx32);
  presenter.present(frame);
  presenter.present(frame, std::array{Rect{-2, -2, 4, 4}, Rect{1, 1, 0, 5}, Rect{9, 0, 2, 2},
                                      Rect{6, 7, INT_MAX, INT_MAX}, Rect{INT_MIN, 0, -1, 1}});
  CHECK(presenter.shown == std::vector<Rect>{{0, 0, 2, 2}, {6, 7, 2, 1}});
}

TEST_CASE("the first frame, and one with a new size, format or palette, is shown whole") {
  Recorder presenter;
  const Rect corner = {0, 0, 1, 1};
  for (const Surface& frame :
       {Surface({8, 8}, Format::bgrx32), Surface({9, 8}, Format::bgrx32),
        Surface({9, 8}, Format::index8), Surface({9, 8}, Format::index8, {{1, 2, 3}})}) {
    presenter.present(frame, corner);
    CHECK(presenter.shown == std::vector{frame.bounds()});
    presenter.present(frame, corner);
    CHECK(presenter.shown == std::vector{corner});
  }
}

TEST_CASE("on_frame is called for every frame, even one with no damage") {
  NullPresenter presenter;
  int frames = 0;
  presenter.on_frame = [&](const View& /*frame*/) { ++frames; };
  const Surface frame({2, 2}, Format::rgb565);
  presenter.present(frame);
  presenter.present(frame, Rect{});
  presenter.present(View());
  CHECK(frames == 3);
}

TEST_CASE("a key or button is held from its down to its up, or until the focus goes") {
  NullPresenter presenter;
  presenter.post(KeyDown{KeyCode::a});
  presenter.post(MouseDown{{3, 4}, MouseButton::right});
  presenter.post(KeyDown{KeyCode::b});
  presenter.post(KeyUp{KeyCode::a});
  presenter.post(Focus{false});

  CHECK_FALSE(presenter.held(KeyCode::a));
  presenter.poll();
  CHECK(presenter.held(KeyCode::a));
  presenter.poll();
  CHECK(presenter.held(MouseButton::right));
  CHECK_FALSE(presenter.held(MouseButton::left));
  CHECK(presenter.mouse() == Point{3, 4});
  presenter.poll();
  presenter.poll();
  CHECK_FALSE(presenter.held(KeyCode::a));
  CHECK(presenter.held(KeyCode::b));
  presenter.poll();
  CHECK_FALSE(presenter.held(KeyCode::b));
  CHECK_FALSE(presenter.held(MouseButton::right));
  CHECK_FALSE(presenter.focused());
}

TEST_CASE("scripted events come at their time, in the order they were scheduled") {
  NullPresenter presenter;
  presenter.schedule(2h, Resize{{10, 20}});
  presenter.schedule(1h, TextInput{"1"});
  presenter.schedule(1h, TextInput{"2"});

  CHECK_FALSE(presenter.poll());
  CHECK_FALSE(presenter.wait(10min));
  CHECK(presenter.now() == 10min);
  CHECK(presenter.wait());
  CHECK(presenter.now() == 1h);
  CHECK(presenter.poll() == Event(TextInput{"1"}));
  CHECK(presenter.poll() == Event(TextInput{"2"}));
  CHECK(presenter.wait(5h));
  CHECK(presenter.now() == 2h);
  CHECK(presenter.size() == Size{10, 20});
}

TEST_CASE("a wait that nothing could end closes the null presenter") {
  NullPresenter presenter;
  CHECK(presenter.wait());
  CHECK(presenter.poll() == Event(Close{}));
}

TEST_CASE("events print as they read") {
  CHECK(printed(KeyDown{KeyCode::z, {.control = true}, true}) == "KeyDown control+z (repeat)");
  CHECK(printed(KeyUp{KeyCode::f12}) == "KeyUp f12");
  CHECK(printed(KeyUp{KeyCode::digit0}) == "KeyUp digit0");
  CHECK(printed(KeyUp{KeyCode::right_bracket}) == "KeyUp right_bracket");
  CHECK(printed(MouseDown{{1, -2}, MouseButton::middle}) == "MouseDown middle (1, -2)");
}

TEST_CASE("SOFTBLIT_PRESENTER picks the presenter, unless the program names one") {
  {
    const ScopedVariable choice("SOFTBLIT_PRESENTER", "null");
    const auto presenter = open_presenter({.size = {12, 34}});
    CHECK(presenter->name() == "null");
    CHECK(presenter->size() == Size{12, 34});
  }
  const ScopedVariable choice("SOFTBLIT_PRESENTER", "vga");
  CHECK(open_presenter({.name = "null"})->name() == "null");
  CHECK_THROWS_WITH_AS(open_presenter(), Contains("presenter \"vga\" cannot open"), Error);
}

TEST_CASE("a presenter that cannot open says why, and names those that can") {
  CHECK(available_presenters().back() == "null");
  CHECK_THROWS_WITH(open_presenter({.name = "vga"}), Contains("none of that name. These can: "));
  CHECK_THROWS_WITH(open_presenter({.name = "vga"}), Contains("null"));
}

TEST_CASE("a size or scale out of range is refused") {
  for (const auto& [size, scale] :
       {std::pair{Size{0, 5}, 1}, {{5, -1}, 1}, {{5, 5}, 0}, {{65536, 5}, 1}, {{5, 5}, INT_MAX}}) {
    const PresenterOptions options = {.name = "null", .size = size, .scale = scale};
    CHECK_THROWS_WITH_AS(open_presenter(options), Contains("at most 65535"), Error);
  }
}
