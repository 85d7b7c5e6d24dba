// GDI as an outside oracle for over, opacity, colour keys and the bit blends.
#include "support/gdi_canvas.hpp"
#include "support/pictures.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

constexpr int rounds = 200;

/// A source that may hang over any edge of its destination, and the same two for GDI.
struct GdiScene {
  GdiScene(Random& random, Format source_format, Format dst_format)
      : source(random.picture({random.between(1, 90), random.between(1, 9)}, source_format)),
        dst(random.picture({80, 12}, dst_format)),
        at{random.between(-10, 40), random.between(-3, 8)},
        gdi_source(source.view()),
        gdi_dst(dst.view()) {}

  bool alpha_blend(BYTE opacity, BYTE alpha_format) const {
    const auto [w, h] = source.size();
    return AlphaBlend(gdi_dst.dc(), at.x, at.y, w, h, gdi_source.dc(), 0, 0, w, h,
                      {AC_SRC_OVER, 0, opacity, alpha_format});
  }

  Surface source;
  Surface dst;
  Point at;
  GdiCanvas gdi_source;
  GdiCanvas gdi_dst;
};

/// Runs `check` on many seeds, on every SIMD target.
template <class Check>
void for_each_round(Check check) {
  for (const std::string_view target : simd_targets()) {
    force_simd_target(target);
    for (unsigned seed = 0; seed < rounds; ++seed) {
      INFO(target, ", seed ", seed);
      Random random(seed);
      check(random);
    }
  }
  force_simd_target(simd_targets().front());
}

int largest_channel_difference(const View& a, const View& b) {
  int largest = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) {
      const Color p = a.pixel({x, y});
      const Color q = b.pixel({x, y});
      largest = std::max({largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
    }
  }
  return largest;
}

}  // namespace

TEST_CASE("over gives AlphaBlend's bits, with and without opacity, from a view and from a sprite") {
  for_each_round([](Random& random) {
    GdiScene scene(random, Format::bgra32_premul,
                   random.one_in(2) ? Format::bgra32_premul : Format::bgrx32);
    const BlitOptions options = {.opacity =
                                     random.one_in(2) ? std::uint8_t{255} : random.channel()};
    REQUIRE(scene.alpha_blend(options.opacity, AC_SRC_ALPHA));

    Surface from_sprite = scene.dst;
    blit(from_sprite, scene.at, Sprite(scene.source), options);
    blit(scene.dst, scene.at, scene.source, options);
    REQUIRE(difference(scene.dst, scene.gdi_dst.view()) == "");
    REQUIRE(difference(from_sprite, scene.gdi_dst.view()) == "");
  });
}

// GDI rounds the sum once where we round both of its terms.
TEST_CASE("opacity on an opaque source is within 1 of AlphaBlend's constant alpha") {
  for_each_round([](Random& random) {
    GdiScene scene(random, Format::bgrx32, Format::bgrx32);
    const std::uint8_t opacity = random.channel();
    REQUIRE(scene.alpha_blend(opacity, 0));
    blit(scene.dst, scene.at, scene.source, {.opacity = opacity});
    REQUIRE(largest_channel_difference(scene.dst, scene.gdi_dst.view()) <= 1);
  });
}

TEST_CASE("a colour key gives TransparentBlt's bits, from a view and from a sprite") {
  for_each_round([](Random& random) {
    GdiScene scene(random, Format::bgrx32, Format::bgrx32);
    const auto [w, h] = scene.source.size();
    // GDI's key would compare the fourth byte too.
    for (int y = 0; y < h; ++y) {
      for (int x = 0; x < w; ++x) {
        set_raw_pixel(scene.gdi_source.view(), {x, y}, raw_pixel(scene.source, {x, y}) & 0xFFFFFF);
      }
    }
    const Color key = scene.source.pixel({random.between(0, w - 1), random.between(0, h - 1)});
    REQUIRE(TransparentBlt(scene.gdi_dst.dc(), scene.at.x, scene.at.y, w, h, scene.gdi_source.dc(),
                           0, 0, w, h, RGB(key.r, key.g, key.b)));

    Surface from_sprite = scene.dst;
    blit(from_sprite, scene.at, Sprite(scene.source, {.key = Key::color(key)}));
    blit(scene.dst, scene.at, scene.source, {.key = Key::color(key)});
    REQUIRE(difference(scene.dst, scene.gdi_dst.view()) == "");
    REQUIRE(difference(from_sprite, scene.gdi_dst.view()) == "");
  });
}

TEST_CASE("copy and the bit blends give BitBlt's bits, in 32 bits and in 565") {
  for_each_round([](Random& random) {
    const std::pair<Blend, DWORD> operations[] = {{Blend::copy, SRCCOPY},
                                                  {Blend::bit_and, SRCAND},
                                                  {Blend::bit_or, SRCPAINT},
                                                  {Blend::bit_xor, SRCINVERT}};
    const auto [blend, operation] = random.pick(operations);
    const Format format = random.pick(std::array{Format::bgrx32, Format::rgb565});
    GdiScene scene(random, format, format);
    REQUIRE(BitBlt(scene.gdi_dst.dc(), scene.at.x, scene.at.y, scene.source.width(),
                   scene.source.height(), scene.gdi_source.dc(), 0, 0, operation));
    blit(scene.dst, scene.at, scene.source, {.blend = blend});
    REQUIRE(difference(scene.dst, scene.gdi_dst.view()) == "");
  });
}
