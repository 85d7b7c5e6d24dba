// The sdl presenter on a real X server: xdotool works its window, and xwd reads it back.
#include "screens.hpp"
#include "shell.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;
using doctest::Contains;

namespace {

class Window {
 public:
  explicit Window(PresenterOptions options) {
    options.name = "sdl";
    presenter = open_presenter(options);
    id_ = std::to_string(std::stoul(output_of("xdotool search --name '^" + options.title + "$'")));
  }

  /// Runs an xdotool command, with the window's ID in place of the @.
  std::string act(std::string command) const {
    if (const std::size_t at = command.find('@'); at != std::string::npos) {
      command.replace(at, 1, id_);
    }
    return output_of("LC_ALL=C.UTF-8 xdotool " + command);
  }

  Surface read_back() const {
    const std::string dump = output_of("xwd -silent -nobdrs -id " + id_);
    // The header is of big-endian words, and the pixels end the file.
    const auto word = [&](int index) {
      const auto* bytes = reinterpret_cast<const unsigned char*>(&dump.at(4 * index));
      return bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
    };
    const Size size = {word(4), word(5)};
    const int stride = word(12);
    return convert(View(&dump.at(dump.size() - size.h * stride), size, stride,
                        word(11) == 32 ? Format::bgrx32 : Format::bgr24),
                   Format::bgrx32);
  }

  bool comes_to_show(const View& expected) const {
    return eventually([&] {
      while (presenter->poll()) {
      }
      return difference(read_back(), expected).empty();
    });
  }

  std::unique_ptr<Presenter> presenter;

 private:
  std::string id_;
};

constexpr Size frame_size = {57, 41};

}  // namespace

TEST_CASE("sdl: the window equals the frame in every format and scale, with random damage") {
  for (const int scale : {1, 3}) {
    const Window window({.size = frame_size, .scale = scale});
    const Size screen = {frame_size.w * scale, frame_size.h * scale};
    for (const Format format : all_formats) {
      present_random_damage(*window.presenter, frame_size, format, 6, [&](const View& expected) {
        REQUIRE(difference(window.read_back(), expected_screen(expected, screen, {}, scale)) == "");
      });
    }
  }
}

TEST_CASE("sdl: a fixed frame, which may be gone, is repainted centred, and the mouse follows") {
  const Window window({.size = frame_size});
  const Surface frame = Random(1).picture(frame_size, Format::rgb565);
  window.presenter->present(Surface(frame));
  window.act("windowsize @ 200 101");
  CHECK(window.comes_to_show(expected_screen(frame, {200, 101}, {43, 9}, 2)));
  CHECK(window.presenter->size() == frame_size);

  window.act("mousemove --window @ 64 49 click 3 click 5");
  CHECK(await(*window.presenter, MouseDown{{10, 20}, MouseButton::right}) == "");
  CHECK(await(*window.presenter, MouseUp{{10, 20}, MouseButton::right}) == "");
  CHECK(await(*window.presenter, MouseWheel{.at = {10, 20}, .up = -1}) == "");
  window.act("mousemove --window @ 42 8");
  CHECK(await(*window.presenter, MouseMove{{-1, -1}}) == "");

  window.act("windowunmap @");
  CHECK(await(*window.presenter, Visibility{false}) == "");
  window.act("windowmap @");
  CHECK(await(*window.presenter, Visibility{true}) == "");
  CHECK(window.comes_to_show(expected_screen(frame, {200, 101}, {43, 9}, 2)));
}

TEST_CASE("sdl: a frame that follows the window gets its size, over the scale") {
  const Window window({.size = frame_size, .scale = 2, .follow_window = true});
  CHECK(window.presenter->size() == frame_size);
  window.act("windowsize @ 201 100");
  CHECK(await(*window.presenter, Resize{{101, 50}}) == "");
  const Surface frame = Random(2).picture(window.presenter->size(), Format::index8);
  window.presenter->present(frame);
  CHECK(window.comes_to_show(expected_screen(frame, {201, 100}, {}, 2)));
}

TEST_CASE("sdl: keys and text go to the window that has the keyboard") {
  const Window other({.title = "other", .size = frame_size});
  const Window window({.size = frame_size});
  Presenter& presenter = *window.presenter;
  other.act("windowfocus --sync @");
  CHECK(await(*other.presenter, Focus{true}) == "");
  window.act("windowfocus --sync @");
  CHECK(await(*other.presenter, Focus{false}) == "");
  CHECK(await(presenter, Focus{true}) == "");

  window.act("keydown Left");
  // The other window's presenter is the one to take the key from SDL.
  CHECK(eventually([&] {
    other.presenter->poll();
    return presenter.wait(0ms);
  }));
  CHECK(await(presenter, KeyDown{KeyCode::left}) == "");
  CHECK(presenter.held(KeyCode::left));
  CHECK_FALSE(other.presenter->held(KeyCode::left));
  window.act("keyup Left key shift+q F5 comma");
  CHECK(await(presenter, KeyUp{KeyCode::left}) == "");
  CHECK(await(presenter, KeyDown{KeyCode::q, {.shift = true}}) == "");
  CHECK(await(presenter, TextInput{"Q"}) == "");
  CHECK(await(presenter, KeyDown{KeyCode::f5}) == "");
  CHECK(await(presenter, KeyUp{KeyCode::comma}) == "");

  window.act("key plusminus");
  CHECK(await_text(presenter, 2) == "±");
}

TEST_CASE("sdl: the title is Unicode, and holds no control character") {
  const Window window({.size = frame_size});
  window.presenter->set_title("飞碟\n");
  CHECK(eventually([&] { return window.act("getwindowname @") == "飞碟\uFFFD\n"; }));
}

TEST_CASE("sdl: a wait lasts until its timeout") {
  const Window window({.size = frame_size});
  CHECK(eventually([&] {
    window.presenter->poll();
    const Duration start = window.presenter->now();
    return !window.presenter->wait(20500us) && window.presenter->now() - start >= 20500us;
  }));
}

TEST_CASE("sdl: it is the default where there is a display, and elsewhere an error says why") {
  const ScopedVariable no_choice("SOFTBLIT_PRESENTER", nullptr);
  CHECK(open_presenter()->name() == "sdl");
  const ScopedVariable no_display("DISPLAY", nullptr);
  CHECK_THROWS_WITH_AS(open_presenter(), Contains("\"sdl\" cannot open: there is no display"),
                       Error);
  CHECK(available_presenters().front() != "sdl");
  const ScopedVariable bad_display("DISPLAY", "not a display");
  CHECK_THROWS_WITH(open_presenter(), Contains("the display cannot be used"));
}
