// The example programs, run as a user would run them, against golden pictures.
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <sstream>

#include <softblit/codecs.hpp>

#ifdef _WIN32
#include <windows.h>
#endif

using namespace softblit;
namespace fs = std::filesystem;

namespace {

const fs::path goldens = GOLDEN_FOLDER;

// For art that is painted with exp and sin, whose last bit differs between C libraries.
const CompareOptions painted = {.tolerance = 1};

int count_pixels(const View& picture, Color color) {
  int count = 0;
  for (int i = 0; i < picture.width() * picture.height(); ++i) {
    count += picture.pixel({i % picture.width(), i / picture.width()}) == color ? 1 : 0;
  }
  return count;
}

std::string contents(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

/// An example to run, in an empty folder that is the current one while this lives.
class Example {
 public:
  explicit Example(const std::string& name) : program_(fs::path(EXAMPLE_FOLDER) / name) {
    fs::remove_all(WORK_FOLDER);
    fs::create_directories(WORK_FOLDER);
    fs::current_path(WORK_FOLDER);
  }
  Example(const Example&) = delete;
  Example& operator=(const Example&) = delete;
  ~Example() { fs::current_path(".."); }

  /// Whether it succeeds.
  bool run(const std::string& arguments) {
    const std::string command =
        '"' + fs::absolute(program_).make_preferred().string() + "\" " + arguments + " >log 2>&1";
    const bool succeeded = std::system(command.c_str()) == 0;
    output_ = contents("log");
    return succeeded;
  }

  bool printed(const std::string& words) const { return output_.find(words) != std::string::npos; }

 private:
  fs::path program_;
  std::string output_;
};

}  // namespace

TEST_CASE("hello writes its picture") {
  Example hello("hello");
  REQUIRE(hello.run(""));
  CHECK(check_golden(load_image("hello.png"), goldens / "hello.png"));
}

TEST_CASE("sprites moves and draws every kind of sprite") {
  Example sprites("sprites");
  REQUIRE(sprites.run("--presenter null --count 200 --frames 30 --out sprites.png"));
  CHECK(check_golden(load_image("sprites.png"), goldens / "sprites.png", painted));
}

TEST_CASE("sprites takes its figures from a sheet, and leaves out the magenta") {
  Example sprites("sprites");
  const Color magenta = {255, 0, 255};
  const Color green = {0, 255, 0};
  Surface sheet({20, 10}, Format::rgb24);
  fill(sheet, sheet.bounds(), magenta);
  fill(sheet, {2, 2, 6, 6}, green);
  fill(sheet, {4, 4, 2, 2}, magenta);
  save_image("sheet.png", sheet);
  REQUIRE(sprites.run("--presenter null --count 50 --frames 1 --out shown.png sheet.png"));
  const Surface shown = load_image("shown.png");
  CHECK(count_pixels(shown, green) >= 6 * 6 - 2 * 2);
  CHECK(count_pixels(shown, magenta) == 0);
}

TEST_CASE("ufo flies where its scripted keys take it, and leaves no trail") {
  Example ufo("ufo");
  REQUIRE(ufo.run("--presenter null --out ufo.png"));
  CHECK(ufo.printed("Wrote ufo.png"));
  CHECK(ufo.printed("120 frames on null with " + std::string(simd_target())));
  CHECK(check_golden(load_image("ufo.png"), goldens / "ufo.png", painted));
}

TEST_CASE("town plays its visit in each format: a chat, a dialog, dusk and night") {
  Example town("town");
  for (const auto& [format, frames] : {std::pair{"bgrx32", 55}, {"rgb565", 85}, {"index8", 130}}) {
    const std::string name = std::string("town_") + format + ".png";
    REQUIRE(town.run(std::string("--presenter null --fps 10 --format ") + format + " --frames " +
                     std::to_string(frames) + " --out " + name));
    CHECK(check_golden(load_image(name), goldens / name));
  }
}

TEST_CASE("rubber_band keeps the shapes that were dragged, and not the one that was undone") {
  Example paint("rubber_band");
  REQUIRE(paint.run("--presenter null --out sketch.png"));
  CHECK(check_golden(load_image("sketch.png"), goldens / "rubber_band.png"));
}

TEST_CASE("viewer zooms a picture on a chequerboard, and leaves out the key") {
  Example viewer("viewer");
  Surface picture({40, 24}, Format::rgba32);
  fill(picture, picture.bounds(), {255, 0, 255});
  fill_circle(picture, {12, 12}, 9, {240, 180, 40});
  fill(picture, {24, 4, 12, 16}, {40, 90, 255, 128}, Blend::copy);
  save_image("picture.png", picture);
  REQUIRE(viewer.run("--presenter null --key FF00FF --out shown.png picture.png"));
  CHECK(check_golden(load_image("shown.png"), goldens / "viewer.png"));
  CHECK_FALSE(viewer.run("--presenter null missing.png"));
  CHECK(viewer.printed("missing.png"));
}

TEST_CASE("console_canvas stacks its icons") {
  Example canvas("console_canvas");
  REQUIRE(canvas.run("--presenter null --out canvas.png"));
  CHECK(check_golden(load_image("canvas.png"), goldens / "console_canvas.png"));
}

TEST_CASE("console_canvas takes icons from files, and names one that it cannot read") {
  Example canvas("console_canvas");
  std::ofstream("icon.txt", std::ios::binary) << "\uFEFF<飞>\r\n \033";
  REQUIRE(canvas.run("--presenter=null --frames=1 --out=screen.txt icon.txt"));
  CHECK(contents("screen.txt").substr(81).starts_with("   <飞> "));
  CHECK(contents("screen.txt").find("\n    \uFFFD ") != std::string::npos);

  std::ofstream("latin1.txt") << "caf\xE9";
  CHECK_FALSE(canvas.run("--presenter null latin1.txt"));
  CHECK(canvas.printed("latin1.txt: line 1 is not UTF-8"));
  CHECK_FALSE(canvas.run("--presenter null missing.txt"));
  CHECK(canvas.printed("missing.txt: it cannot be opened"));
}

#ifdef _WIN32
TEST_CASE("win32_embed draws the same in its host's window as under null") {
  // Wine starts its desktop for the first program that asks. Started by the example, it would
  // outlive it, and hold its folder and its log open.
  REQUIRE(GetDesktopWindow() != nullptr);
  Example embed("win32_embed");
  REQUIRE(embed.run("--presenter null --out clicked.png"));
  CHECK(check_golden(load_image("clicked.png"), goldens / "win32_embed.png", painted));

  REQUIRE(embed.run("--presenter null --frames 5 --out null.png"));
  REQUIRE(embed.run("--frames 5 --out hosted.png"));
  CHECK(embed.printed("5 frames on embedded"));
  CHECK(compare(load_image("null.png"), load_image("hosted.png")).different_pixels == 0);
}
#endif

TEST_CASE("--out with a .gif has every frame") {
  Example canvas("console_canvas");
  REQUIRE(canvas.run("--presenter null --frames 12 --out all.gif"));
  REQUIRE(canvas.run("--presenter null --frames 12 --out last.png"));
  const Animation animation = load_animation("all.gif");
  REQUIRE(animation.frames.size() == 12);
  CHECK(compare(animation.frames.back().image, load_image("last.png")).different_pixels == 0);
  std::chrono::milliseconds length{};
  for (const Frame& frame : animation.frames) {
    length += frame.delay;
  }
  CHECK(length.count() == 1000);
}

TEST_CASE("with nowhere to show it, an example says so and writes a picture") {
  Example canvas("console_canvas");
  REQUIRE(canvas.run("--frames 2"));
  CHECK(canvas.printed("Using the null presenter"));
  CHECK(fs::exists("console_canvas.png"));
}

TEST_CASE("a bad argument is named, and the example fails") {
  Example ufo("ufo");
  for (const auto& [arguments, message] : {std::pair{"--frames 0", "--frames 0: it must be"},
                                           {"--out", "--out needs a value"},
                                           {"--out ufo.doc", "--out: the name must end"},
                                           {"--speed 3", "unexpected argument --speed"},
                                           {"--presenter vga", "\"vga\" cannot open"}}) {
    const std::string command = std::string("--presenter null ") + arguments;
    CHECK_FALSE(ufo.run(command));
    CHECK_MESSAGE(ufo.printed(message), command);
  }
}
