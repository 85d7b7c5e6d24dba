// Text, beside the peers that draw glyphs.
#include <iostream>

#include <softblit/codecs/font.hpp>

#include "passage.hpp"
#include "peers/peers.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

constexpr std::string_view label = "Health: 87/100";
constexpr std::string_view paragraph =
    "You are standing in the square of a small harbour town.\n"
    "Gulls wheel over the fish market, and a brown dog sleeps\n"
    "by the fountain. The Wayfarer's Inn lies to the north; a\n"
    "narrow lane (quite dark, even now) leads off to the west.\n"
    "A notice on the wall offers 250 gold for a lost AVOCET.\n"
    "Obvious exits: north, west and down.";

/// Fills in the letters and masks, from where softblit puts them.
void lay_out(Passage& passage, std::string_view text, const TextOptions& options) {
  const auto width = [&](std::string_view part) { return measure_text(part, options).w; };
  int baseline = options.font.metrics().ascent;
  for (const std::string_view line : text_lines(text, options)) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view letter = line.substr(i, 1);
      const Point pen = {width(line.substr(0, i + 1)) - width(letter), baseline};
      const auto add = [&](Point corner, const Sprite& glyph) {
        Surface& mask = passage.masks[line[i]] = Surface(glyph.size(), Format::alpha8);
        blit(mask, {0, 0}, glyph);
        passage.letters.push_back({line[i], pen, corner});
      };
      for_each_glyph({-100, -100, 4000, 4000}, {pen.x, baseline - options.font.metrics().ascent},
                     letter, options, add);
    }
    baseline += options.font.line_height();
  }
}

Contest contest_for(const std::string& name, std::string_view text, Passage passage) {
  const bool is_builtin = passage.font_file.empty();
  // Blend2D does not hint.
  const TextOptions options = {
      .font =
          is_builtin ? Font() : load_font(passage.font_file, passage.font_size, {.hinting = false}),
      .color = passage.color};
  lay_out(passage, text, options);
  Contest contest = {
      .name = name + (passage.dst == Format::rgb565 ? "_565/" : "_32/") +
              (is_builtin ? "builtin" : std::to_string(passage.font_size) + "px"),
      .size = measure_text(text, options),
      .make_scene =
          [dst = passage.dst] {
            return Scene{make_canvas(dst), {}};
          },
      .contenders = {{"text", Side::softblit,
                      [=](Scene& scene) -> Draw {
                        return
                            [=, &scene](Point at) { draw_text(scene.canvas, at, text, options); };
                      }}},
      // Two rasterisers differ a little along curves.
      .tolerance = 32,
      .stray_share = 0.002,
  };
  add_peers(contest.contenders, passage);
  return contest;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string dejavu = SOFTBLIT_FONT_DIR "/truetype/dejavu/DejaVuSans.ttf";
  std::vector<Contest> contests;
  for (const Format dst : {Format::bgrx32, Format::rgb565}) {
    for (const int size : {0, 12, 20, 56}) {
      const std::string file = size == 0 ? "" : dejavu;
      contests.push_back(contest_for("label", label, {file, size, {255, 255, 255}, dst}));
      contests.push_back(contest_for("paragraph", paragraph, {file, size, {255, 220, 120}, dst}));
    }
  }
  return run_contests(argc, argv, contests, describe_peers());
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
