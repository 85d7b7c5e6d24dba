// A text-mode program for tests to drive from outside. It writes its events to the file that its
// argument names, and obeys keys: n for the next grid, p for pixels, and q, x, t or a to end by
// returning, exit, an uncaught exception or abort.
#include <cstdlib>
#include <fstream>

#include "probe_scene.hpp"

using namespace softblit;

int main(int /*argc*/, char** argv) {
  std::ofstream log(argv[1]);
  const auto presenter =
      open_cell_presenter({.title = "probe\a\033[31m 飞", .size = test::probe_frame_size});
  int steps = 1;
  bool pixels = false;

  OnDemandLoop loop(*presenter);
  loop.on_event = [&](const Event& event) {
    log << event << '\n' << std::flush;
    const std::string typed = event.is<TextInput>() ? event.as<TextInput>()->text : "";
    steps += typed == "n" ? 1 : 0;
    pixels ^= typed == "p";
    if (typed == "q") {
      loop.stop();
    } else if (typed == "x") {
      std::exit(7);
    } else if (typed == "t") {
      throw Error("thrown by the probe");
    } else if (typed == "a") {
      std::abort();
    }
  };
  loop.on_draw = [&] {
    if (pixels) {
      presenter->present(test::probe_frame());
    } else {
      presenter->present(test::probe_grid(presenter->grid_size(), steps));
    }
  };
  loop.run();
}
