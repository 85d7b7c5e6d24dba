// Someone else's program: it loads a PNG, draws, and compares.
#include <iostream>

#include <softblit/codecs.hpp>
#ifdef WITH_PRESENTER
#include <softblit/present.hpp>
#endif

int main() {
  using namespace softblit;
  Surface glass({8, 8}, Format::rgba32);
  fill(glass, glass.bounds(), {0, 0, 0, 128}, Blend::copy);
  save_image("glass.png", glass);

  Surface frame({8, 8}, Format::bgrx32);
  fill(frame, frame.bounds(), {255, 255, 255});
  blit(frame, {0, 0}, Sprite(load_image("glass.png")));
#ifdef WITH_PRESENTER
  NullPresenter null(frame.size());
  null.present(frame);
  frame = Surface(null.screen());
#endif

  const Surface grey({8, 8}, Format::index8, {{127, 127, 127}});
  const Comparison result = compare(grey, frame);
  std::cout << result << '\n';
  try {
    load_image("missing.png");
  } catch (const Error&) {
    return result ? 0 : 1;
  }
  return 1;
}
