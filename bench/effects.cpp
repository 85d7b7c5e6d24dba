// Colour effects beside every peer that draws the same, and an animated character.
#include <cmath>

#include "effect.hpp"
#include "peers/peers.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

using enum Effect::Kind;

std::vector<Effect> all_effects() {
  constexpr Format rgb565 = Format::rgb565;
  return {
      {"multiply", multiply},
      {"multiply_565", multiply, rgb565},
      {"fade", fade},
      {"fade_565", fade, rgb565},
      {"greyscale", greyscale},
      {"curves", curves},
      {"flash", flash},
      {"silhouette", shadow},
      {"silhouette_565", shadow, rgb565},
      {"outline", outline},
      {"palette_swap", palette_swap},
      {"remap", index_remap},
  };
}

Draw prepare_grade(Scene& scene, const Effect& effect) {
  const Grade how = effect.kind == multiply    ? Grade{.multiply = Effect::dusk}
                    : effect.kind == fade      ? Grade::fade(Effect::glow)
                    : effect.kind == greyscale ? Grade{.greyscale = 255}
                                               : Grade{.curves = Effect::table()};
  return [=, &scene](Point at) { grade(scene.canvas, effect.area(at), how); };
}

Draw prepare_sprite(Scene& scene, const Effect& effect) {
  const Sprite sprite(scene.art,
                      {.key = effect.is_indexed() ? std::optional(Key::index(0)) : std::nullopt});
  if (effect.kind == outline) {
    return [=, &scene](Point at) { draw_outline(scene.canvas, at, sprite, Effect::dusk); };
  }
  const BlitOptions options = effect.kind == flash ? BlitOptions{.flash = Effect::glow}
                              : effect.kind == palette_swap
                                  ? BlitOptions{.palette = Effect::table()}
                              : effect.kind == index_remap ? BlitOptions{.remap = Effect::remap()}
                                                           : silhouette(Effect::glow);
  return [=, &scene](Point at) { blit(scene.canvas, at, sprite, options); };
}

Contest contest_for(const Effect& effect) {
  const Art art = effect.is_grade() ? Art::none : effect.is_indexed() ? Art::keyed : Art::disc;
  const Format format = effect.is_indexed() ? Format::index8 : Format::bgra32_premul;
  const auto prepare = effect.is_grade() ? prepare_grade : prepare_sprite;
  Contest contest = {
      .name =
          effect.name + "/" + std::to_string(effect.size.w) + "x" + std::to_string(effect.size.h),
      .size = effect.size,
      .make_scene =
          [=] {
            return Scene{make_canvas(effect.dst), make_art(art, effect.size, format)};
          },
      .contenders = {{effect.is_grade() ? "grade" : "sprite", Side::softblit,
                      [=](Scene& scene) { return prepare(scene, effect); }}},
      .tolerance = effect.dst == Format::rgb565 ? 17 : 3,
      // A flash in two passes is a little stronger on the smooth rim.
      .stray_share = effect.kind == flash ? 6.0 / effect.size.h : 0,
  };
  add_peers(contest.contenders, effect);
  return contest;
}

constexpr int character_frames = 100;
constexpr Size character_size = {96, 96};

/// A walking figure on index 0, with its frames side by side.
Surface make_character() {
  const Surface skin = make_art(Art::opaque, character_size, Format::index8);
  Surface strip({character_frames * character_size.w, character_size.h}, Format::index8,
                skin.palette());
  for (int frame = 0; frame < character_frames; ++frame) {
    const auto swing = static_cast<int>(18 * std::sin(frame * 0.25));
    Surface shape(character_size, Format::alpha8);
    fill_circle(shape, {48, 20}, 10, {});
    fill_ellipse(shape, {36, 28, 25, 36}, {});
    for (const int side : {-swing, swing}) {
      draw_line(shape, {48, 36}, {48 + side * 3 / 2, 58}, {}, {.stroke_width = 6});
      draw_line(shape, {48, 60}, {48 + side, 86}, {}, {.stroke_width = 8});
    }
    const MutView cell = strip.sub({frame * character_size.w, 0, character_size.w, strip.height()});
    for (int i = 0; i < character_size.w * character_size.h; ++i) {
      const Point at = {i % character_size.w, i / character_size.w};
      cell.row(at.y)[at.x] = skin.row(at.y)[at.x] & shape.row(at.y)[at.x];
    }
  }
  return strip;
}

SpriteSheet character_sheet(const View& strip) {
  return cut_strip(strip, character_frames, {.key = Key::index(0)});
}

/// The plain pixels stand as the peer, so the ratio is what run-length encoding gains.
Contest character_contest(const std::string& name, Format dst) {
  const auto encoded = [](Scene& scene) -> Draw {
    return [&scene, sheet = character_sheet(scene.art), frame = 0](Point at) mutable {
      blit_frame(scene.canvas, at, sheet.frames()[frame++ % character_frames]);
    };
  };
  const auto plain = [](Scene& scene) -> Draw {
    std::vector<Surface> frames;
    frames.reserve(character_frames);
    for (int i = 0; i < character_frames; ++i) {
      frames.emplace_back(scene.art.sub({i * character_size.w, 0, character_size.w, max_side}));
    }
    return [&scene, frames, frame = 0](Point at) mutable {
      blit(scene.canvas, at, frames[frame++ % character_frames], {.key = Key::index(0)});
    };
  };
  return {.name = name,
          .size = character_size,
          .make_scene =
              [=] {
                return Scene{make_canvas(dst), make_character()};
              },
          .contenders = {{"rle", Side::softblit, encoded}, {"plain", Side::peer, plain}}};
}

std::string describe_character() {
  const SpriteSheet sheet = character_sheet(make_character());
  std::size_t bytes = 0;
  for (const SheetFrame& frame : sheet.frames()) {
    bytes += frame.sprite.memory_bytes();
  }
  return "The character takes " + std::to_string(bytes) + " bytes as sprites, and " +
         std::to_string(character_frames * character_size.w * character_size.h) + " plain.";
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Contest> contests;
  for (Effect effect : all_effects()) {
    for (const Size size : {Size{16, 16}, Size{64, 64}, Size{256, 256}, canvas_size}) {
      effect.size = size;
      contests.push_back(contest_for(effect));
    }
  }
  contests.push_back(character_contest("character_32", Format::bgrx32));
  contests.push_back(character_contest("character_565", Format::rgb565));
  contests.push_back(character_contest("character_8", Format::index8));
  return run_contests(argc, argv, contests, describe_peers() + "\n" + describe_character());
}
