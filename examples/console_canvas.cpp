// Text icons that move over one another in a terminal or console, without flicker.
#include <fstream>
#include <iterator>

#include <softblit/present.hpp>

#include "support/app.hpp"

using namespace softblit;

namespace {

constexpr std::string_view built_in_icons[] = {
    R"(    .--.
 .-(    ).
(___.__)__))",
    R"(     |\
     | \
     |__\
  ___|____
  \ 海风 /
   \____/)",
    R"(   .-^-.
<=(o_o_o)=>
   '---')",
    "><(((o>"};

constexpr Color inks[] = {{255, 255, 255}, {255, 215, 0}, {0, 255, 135}, {255, 135, 95}};

struct Icon {
  CellGrid cells;
  Point at;
  Point direction;
};

CellGrid load_icon(const std::filesystem::path& file, const Cell& style) {
  try {
    std::ifstream in(file, std::ios::binary);
    if (!in) {
      throw Error("it cannot be opened");
    }
    return CellGrid::from_text(std::string(std::istreambuf_iterator(in), {}), style);
  } catch (const std::exception& error) {
    const std::u8string name = file.u8string();
    throw Error(std::string(name.begin(), name.end()) + ": " + error.what());
  }
}

std::vector<Icon> make_icons(const std::vector<std::filesystem::path>& files) {
  std::vector<Icon> icons;
  const int count = static_cast<int>(files.empty() ? std::size(built_in_icons) : files.size());
  for (int i = 0; i < count; ++i) {
    // With no background of its own, an icon keeps the one that it is placed on.
    const Cell style = {.foreground = inks[i % std::size(inks)]};
    icons.push_back({.cells = files.empty() ? CellGrid::from_text(built_in_icons[i], style)
                                            : load_icon(files[i], style),
                     .at = {3 + 17 * i % 60, 1 + 4 * i % 16},
                     .direction = {i % 2 == 0 ? 1 : -1, i % 3 == 0 ? 1 : -1}});
  }
  return icons;
}

/// An icon turns round when half of it has left the screen.
void bounce(int& position, int& direction, int length, int room) {
  position += direction;
  const int middle = position + length / 2;
  direction = middle <= 0 ? 1 : middle >= room ? -1 : direction;
}

CellGrid seascape(Size size) {
  CellGrid canvas(size, {.background = {0, 0, 95}});
  canvas.fill({0, size.h * 2 / 3, size.w, size.h}, {U'~', {0, 175, 215}, {0, 95, 135}});
  return canvas;
}

void play(example::App& app) {
  std::vector<Icon> icons = make_icons(app.files());
  CellPresenter& presenter = app.open_cells({.title = "console_canvas", .size = {640, 400}});
  GameLoop loop(presenter, {.updates_per_second = 12, .frames_per_second = 12});

  loop.on_event = [&](const Event& event) {
    if (event.is_press(KeyCode::escape) || event.is_press(KeyCode::q)) {
      loop.stop();
    }
  };

  int steps = 0;
  loop.on_update = [&](double /*seconds*/) {
    const Size room = presenter.grid_size();
    ++steps;
    for (Icon& icon : icons) {
      bounce(icon.at.x, icon.direction.x, icon.cells.width(), room.w);
      // A cell is much taller than it is wide.
      if (steps % 3 == 0) {
        bounce(icon.at.y, icon.direction.y, icon.cells.height(), room.h);
      }
    }
  };

  // Draw everything every time: the presenter sends only the cells that changed.
  loop.on_draw = [&] {
    CellGrid canvas = seascape(presenter.grid_size());
    for (const Icon& icon : icons) {
      canvas.place(icon.at, icon.cells, U' ');
    }
    canvas.write({1, canvas.height() - 1}, " Esc quits ", {0, 0, 0}, {192, 192, 192});
    presenter.present(canvas);
  };
  loop.run();
}

}  // namespace

int main(int argc, char** argv) {
  return example::App::run(
      argc, argv, {.name = "console_canvas", .usage = "[TEXT_FILE...]", .frames = 70}, play);
}
