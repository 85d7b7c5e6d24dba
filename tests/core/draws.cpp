#include "draws.hpp"

#include <algorithm>
#include <sstream>

namespace softblit::test {

void on_every_target(const std::function<void()>& body) {
  struct Restore {
    std::string_view target = simd_target();
    ~Restore() { force_simd_target(target); }
  } restore;
  for (const std::string_view target : simd_targets()) {
    INFO("target ", std::string(target));
    force_simd_target(target);
    body();
  }
}

Size random_size(Random& random) {
  if (random.one_in(20)) {
    return {random.between(300, 1200), random.between(1, 2)};
  }
  return random.one_in(3) ? Size{random.between(1, 12), random.between(1, 30)}
                          : Size{random.between(1, 140), random.between(1, 6)};
}

Point random_position(Random& random, Size source, Size dst) {
  if (random.one_in(3)) {
    return random.one_in(2) ? Point{0, 0} : Point{dst.w - source.w, dst.h - source.h};
  }
  const int reach = random.one_in(5) ? 1 : 3;
  return {random.between(-source.w / reach, dst.w / reach),
          random.between(-source.h / reach, dst.h / reach)};
}

Key random_key(Random& random, const View& source) {
  const Point at = {random.between(0, source.width() - 1), random.between(0, source.height() - 1)};
  if (random.one_in(source.format() == Format::index8 ? 2 : 20)) {
    return Key::index(static_cast<std::uint8_t>(raw_pixel(source, at)));
  }
  return Key::color(random.one_in(10) ? random.color() : source.pixel(at));
}

BlitOptions random_options(Random& random, const View& source) {
  BlitOptions options;
  options.blend = random.one_in(2) ? random.pick(all_blends)
                                   : random.pick(std::array{Blend::over, Blend::over, Blend::copy});
  if (random.one_in(4)) {
    options.opacity = random.channel();
  }
  if (random.one_in(4)) {
    options.tint = random.color();
    options.tint.a = random.one_in(2) ? 255 : options.tint.a;
  }
  if (random.one_in(3)) {
    options.key = random_key(random, source);
  }
  options.dither = random.one_in(4);
  if (random.one_in(4)) {
    options.orient = random.pick(all_orients);
  }
  if (random.one_in(10)) {
    options.flash = random.color();
  }
  if (source.format() == Format::index8 && random.one_in(5)) {
    options.palette = random.palette();
  }
  if (source.format() == Format::index8 && random.one_in(5)) {
    std::vector<std::uint8_t> targets(random.between(1, 256));
    std::ranges::generate(targets, [&] { return random.channel(); });
    options.remap = IndexMap(targets);
  }
  return options;
}

std::string describe(const BlitOptions& options) {
  std::ostringstream text;
  text << options.blend << ", opacity " << +options.opacity << ", tint " << options.tint
       << (options.key ? ", keyed" : "") << (options.dither ? ", dithered" : "") << ", orient "
       << static_cast<int>(options.orient) << ", flash " << options.flash
       << (options.filter == Filter::bilinear ? ", bilinear" : "")
       << (options.palette.empty() ? "" : ", other palette")
       << (options.remap.empty() ? "" : ", remapped");
  return text.str();
}

void require_same(Random& random, const GuardedPicture& dst, const Draw& draw,
                  const Draw& expected) {
  const MutView& whole = dst.view();
  const Rect part = random.one_in(4) ? Rect{random.between(0, 3), random.between(0, 2), 2000, 2000}
                                     : whole.bounds();
  const Surface before(whole);
  Surface wanted = before;
  expected(wanted.sub(part));
  on_every_target([&] {
    for (int y = 0; y < whole.height(); ++y) {
      std::ranges::copy(before.row(y), whole.row(y).begin());
    }
    draw(whole.sub(part));
    REQUIRE(difference(whole, wanted) == "");
  });
  REQUIRE(dst.padding_intact());
}

Surface row_of(std::initializer_list<Color> colors, Format format) {
  Surface row({static_cast<int>(colors.size()), 1}, format);
  int x = 0;
  for (const Color color : colors) {
    row.set_pixel({x++, 0}, color);
  }
  return row;
}

Surface solid(Size size, Color color, Format format) {
  Surface surface(size, format);
  fill(surface, surface.bounds(), color, Blend::copy);
  return surface;
}

}  // namespace softblit::test
