// What docs/embedding.md lets several threads do at once.
#include <thread>

#include "random_frames.hpp"

namespace softblit::test {
namespace {

constexpr int thread_count = 4;

/// Calls `work(0)`, `work(1)` and so on, each on a thread of its own.
void at_once(const std::function<void(int)>& work) {
  std::array<std::jthread, thread_count> threads;
  for (int i = 0; i < thread_count; ++i) {
    threads[i] = std::jthread(work, i);
  }
}

TEST_CASE("several renderers read one list, whose sprites nothing has drawn yet") {
  Random random(81);
  constexpr Size size = {200, 130};
  for (const Format format : {Format::bgrx32, Format::rgb565, Format::index8}) {
    Surface expected = random.picture(size, format);
    StepMaker maker(random, size, expected.palette());
    const std::vector<Step> steps = maker.many(150);
    DrawList list;
    record_steps(list, steps);

    std::vector<Surface> frames(thread_count, expected);
    at_once([&](int i) { Renderer({1, Culling::always}).render(frames[i], list); });
    draw_steps(expected, steps);
    for (const Surface& frame : frames) {
      CHECK(difference(frame, expected) == "");
    }
  }
}

TEST_CASE("threads draw side by side in the rows of one surface") {
  Random random(82);
  constexpr Size strip = {13, 40};
  for (const Format format : all_formats) {
    const Sprite sprite(random.picture(strip, Format::rgba32));
    Surface actual = random.picture({strip.w * thread_count, strip.h}, format);
    Surface expected = actual;
    const auto draw = [&](const MutView& dst, int i) {
      for (const Blend blend : all_blends) {
        blit(dst, {i * strip.w, 0}, sprite, {.blend = blend, .opacity = 200});
      }
    };
    at_once([&](int i) { draw(actual, i); });
    for (int i = 0; i < thread_count; ++i) {
      draw(expected, i);
    }
    CHECK(difference(actual, expected) == "");
  }
}

}  // namespace
}  // namespace softblit::test
