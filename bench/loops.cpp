// The blend loops, beside every peer that does the same.
#include "loop.hpp"
#include "peers/peers.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

std::vector<Loop> all_loops() {
  using enum Format;
  constexpr Color tint = {255, 160, 80};
  constexpr Color glass = {40, 90, 200, 150};
  const BlitOptions keyed = {.key = Key::color(key_color)};
  return {
      {"soft_over_32", Art::soft, bgra32_premul, bgrx32},
      {"disc_over_32", Art::disc, bgra32_premul, bgrx32},
      {"soft_over_565", Art::soft, bgra32_premul, rgb565},
      {"disc_over_565", Art::disc, bgra32_premul, rgb565},
      {"straight_over_32", Art::soft, bgra32, bgrx32},
      {"opacity_32", Art::opaque, bgrx32, bgrx32, {.opacity = 150}},
      {"opacity_565", Art::opaque, rgb565, rgb565, {.opacity = 150}},
      {"key_32", Art::keyed, bgrx32, bgrx32, keyed},
      {"key_565", Art::keyed, rgb565, rgb565, keyed},
      {"key_8_to_32", Art::keyed, index8, bgrx32, keyed},
      {"key_8_to_8", Art::keyed, index8, index8, keyed},
      {"tinted_soft_32", Art::soft, bgra32_premul, bgrx32, {.tint = tint}},
      {"tinted_disc_565", Art::disc, bgra32_premul, rgb565, {.tint = tint}},
      {"add_32", Art::soft, bgra32_premul, bgrx32, {.blend = Blend::add}},
      {"fill_32", Art::none, bgra32, bgrx32, {.tint = glass}},
      {"fill_565", Art::none, bgra32, rgb565, {.tint = glass}},
      {"copy_565_to_32", Art::opaque, rgb565, bgrx32, {.blend = Blend::copy}},
      {"copy_32_to_565", Art::opaque, bgrx32, rgb565, {.blend = Blend::copy}},
      {"mask_32", Art::soft, alpha8, bgrx32, {.tint = tint}},
  };
}

std::vector<Contender> ours_for(const Loop& loop, Size size) {
  const BlitOptions options = loop.options;
  if (loop.is_fill()) {
    return {{"fill", Side::softblit, [=](Scene& scene) -> Draw {
               return [=, &scene](Point at) {
                 fill(scene.canvas, {at.x, at.y, size.w, size.h}, options.tint, options.blend);
               };
             }}};
  }
  std::vector<Contender> ours = {{"view", Side::softblit, [=](Scene& scene) -> Draw {
                                    return [=, &scene](Point at) {
                                      blit(scene.canvas, at, scene.art, options);
                                    };
                                  }}};
  if (loop.art >= Art::noisy) {
    ours.push_back({"sprite", Side::softblit, [=](Scene& scene) -> Draw {
                      const Sprite sprite(scene.art, {.key = options.key});
                      return [=, &scene](Point at) { blit(scene.canvas, at, sprite, options); };
                    }});
  }
  return ours;
}

Scene scene_for(const Loop& loop, Size size) {
  return {make_canvas(loop.dst, {std::max(size.w, canvas_size.w), std::max(size.h, canvas_size.h)}),
          loop.image ? convert(loop.image->sub({0, 0, size.w, size.h}), loop.source)
                     : make_art(loop.art, size, loop.source)};
}

Contest contest_for(const Loop& loop, Size size, bool clipped) {
  if (loop.image) {
    size = intersect(loop.image->bounds(), {0, 0, size.w, size.h}).size();
  }
  Contest contest = {
      .name = loop.name + "/" + std::to_string(size.w) + "x" + std::to_string(size.h),
      .size = size,
      .make_scene = [=] { return scene_for(loop, size); },
      .contenders = ours_for(loop, size),
      // Some peers blend 565 with five bits of alpha, and truncate.
      .tolerance = loop.dst == Format::rgb565 ? 25 : 3,
      .clipped = clipped,
  };
  for (const Peer& peer : peers()) {
    if (peer.clips || !clipped) {
      peer.add_loop(contest.contenders, loop, size);
    }
  }
  if (!clipped) {
    add_floor(contest.contenders, loop, size);
  }
  return contest;
}

std::vector<Contest> make_contests(Flags& flags) {
  std::vector<Loop> loops = take_chosen_loops(flags);
  if (loops.empty()) {
    loops = all_loops();
  }
  std::vector<Size> sizes = take_sizes(flags);
  if (sizes.empty()) {
    sizes = loops[0].image ? std::vector{loops[0].image->size()}
                           : std::vector<Size>{{16, 16}, {64, 64}, {256, 256}, canvas_size};
  }
  const bool clipped = flags.take_switch("--clipped");
  std::vector<Contest> contests;
  for (const Loop& loop : loops) {
    for (const Size size : sizes) {
      contests.push_back(contest_for(loop, size, clipped));
    }
  }
  return contests;
}

constexpr const char* help = R"(  --size=WxH,...            those sizes. N alone is NxN
  --clipped                 half of each draw lies beyond the canvas

Any of these times a loop of your own, in place of the usual 19:
  --source=FORMAT,...       or all. The default is bgra32_premul, or bgrx32 with a key
  --dst=FORMAT,...          or all. The default is bgrx32
  --blend=NAME,...          or all. The default is over
  --art=KIND                soft (the default), noisy, disc, keyed, opaque or fill
  --image=FILE              your own picture, or its corner if there is a --size
  --opacity=N  --tint=RRGGBB  --key=RRGGBB  --dither
)";

}  // namespace

int main(int argc, char** argv) {
  return run_contests(argc, argv, make_contests, describe_peers(), help);
}
