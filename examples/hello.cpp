#include <softblit/codecs.hpp>
#include <softblit/core.hpp>

int main() {
  using namespace softblit;

  // A white frame on magenta, which the key leaves out.
  const Color magenta = {255, 0, 255};
  Surface art({64, 64}, Format::bgrx32);
  fill(art, art.bounds(), {255, 255, 255});
  fill(art, {12, 12, 40, 40}, magenta);
  const Sprite frame(art, {.key = Key::color(magenta)});

  Surface picture({320, 160}, Format::bgrx32);
  fill(picture, picture.bounds(), {24, 32, 56});
  blit(picture, {70, 30}, frame, {.tint = {255, 90, 70}});
  blit(picture, {110, 48}, frame, {.opacity = 160});
  blit(picture, {150, 66}, frame, {.blend = Blend::add, .tint = {40, 160, 255}});
  fill(picture, {0, 110, 320, 50}, {0, 0, 0, 128});
  save_image("hello.png", picture);
}
