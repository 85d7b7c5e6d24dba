// Any arguments to any verb stay inside their buffers, and draw the same at once as recorded.
#include <fuzzer/FuzzedDataProvider.h>

#include <bit>
#include <climits>
#include <vector>

#include <softblit/core.hpp>

#include "require.hpp"

using namespace softblit;
using softblit::test::require;

namespace {

/// Makes values from the input. Braces take them in order, as a call's arguments would not.
class Arguments : public FuzzedDataProvider {
 public:
  using FuzzedDataProvider::FuzzedDataProvider;

  std::uint8_t byte() { return ConsumeIntegral<std::uint8_t>(); }
  bool rarely() { return byte() >= 192; }

  /// Mostly near the picture, and otherwise at the limits or anywhere.
  int number() {
    const int kind = byte();
    return kind < 224   ? kind / 3 - 16
           : kind < 232 ? INT_MAX - byte()
           : kind < 240 ? INT_MIN + byte()
                        : ConsumeIntegral<int>();
  }

  double real() {
    return rarely() ? std::bit_cast<double>(ConsumeIntegral<std::uint64_t>()) : number() / 8.0;
  }

  Point point() { return {number(), number()}; }
  Rect rect() { return {number(), number(), number(), number()}; }
  Color color() { return {byte(), byte(), byte(), byte()}; }

  template <class Choices>
  auto pick(const Choices& choices) {
    return choices[byte() % choices.size()];
  }

  Palette palette() {
    std::vector<Color> colors(byte() % 8);
    std::ranges::generate(colors, [&] { return color(); });
    return Palette(colors);
  }

  /// Stretches of a few colours.
  Surface picture() {
    Surface made{{byte() % 48, byte() % 24}, pick(all_formats), palette()};
    for (int stripes = byte() % 6; stripes > 0; --stripes) {
      const Rect area = rect();
      fill(made, area, color(), Blend::copy);
    }
    return made;
  }

  BlitOptions blit_options() {
    BlitOptions options;
    if (rarely()) {
      options = {pick(all_blends), byte(), color()};
    }
    if (rarely()) {
      options.key = ConsumeBool() ? Key::color(color()) : Key::index(byte());
    }
    options.orient = pick(all_orients);
    options.filter = ConsumeBool() ? Filter::bilinear : Filter::nearest;
    options.dither = rarely();
    if (rarely()) {
      options.flash = color();
      options.palette = palette();
      options.remap = IndexMap(std::array{byte(), byte(), byte()});
    }
    return options;
  }
};

/// Makes one call on `dst`, and the same call on `list`.
template <class Source>
void draw_any(Arguments& in, const MutView& dst, DrawList& list, const Source& source) {
  const int verb = in.byte() % 19;
  const Point at = in.point();
  const Rect area = in.rect();
  const int radius = in.number();
  const Color color = in.color();
  const BlitOptions options = in.blit_options();
  const ShapeOptions pen = {options.blend, options.opacity,  options.tint,
                            in.number(),   in.ConsumeBool(), options.dither};
  const Insets borders = {in.number(), in.number(), in.number(), in.number()};
  const auto both = [&](auto draw, auto record, const auto&... arguments) {
    draw(dst, arguments...);
    (list.*record)(arguments...);
  };
#define SOFTBLIT_BOTH(name, ...) \
  return both([](const auto&... all) { name(all...); }, &DrawList::name, __VA_ARGS__)
  switch (verb) {
    case 0:
      SOFTBLIT_BOTH(blit, at, source, options);
    case 1:
      SOFTBLIT_BOTH(fill, area, color, options.blend);
    case 2:
      SOFTBLIT_BOTH(blit_scaled, area, source, options);
    case 3:
      SOFTBLIT_BOTH(blit_affine,
                    Affine{in.real(), in.real(), in.real(), in.real(), in.real(), in.real()},
                    source, options);
    case 4:
      SOFTBLIT_BOTH(blit_rotated, at, Rotation{in.real(), in.point(), in.real()}, source, options);
    case 5:
      SOFTBLIT_BOTH(blit_tiled, area, at, source, options);
    case 6:
      SOFTBLIT_BOTH(blit_nine_slice, area, borders, source, options);
    case 7:
      SOFTBLIT_BOTH(draw_line, at, area.position(), color, pen);
    case 8:
      SOFTBLIT_BOTH(fill_rect, area, color, pen);
    case 9:
      SOFTBLIT_BOTH(stroke_rect, area, color, pen);
    case 10:
      SOFTBLIT_BOTH(fill_rounded_rect, area, radius, color, pen);
    case 11:
      SOFTBLIT_BOTH(stroke_rounded_rect, area, radius, color, pen);
    case 12:
      SOFTBLIT_BOTH(fill_ellipse, area, color, pen);
    case 13:
      SOFTBLIT_BOTH(stroke_ellipse, area, color, pen);
    case 14:
      SOFTBLIT_BOTH(stroke_circle, at, radius, color, pen);
    case 15:
      SOFTBLIT_BOTH(fill_gradient, area, Gradient{at, in.point(), color, in.color()}, pen);
    case 16:
      SOFTBLIT_BOTH(draw_outline, at, source, color, options);
    case 17:
      SOFTBLIT_BOTH(grade, area, Grade{in.byte(), color, in.color(), in.color(), in.palette()});
    default:
      const TextOptions style = {.color = color,
                                 .blend = options.blend,
                                 .align = static_cast<Align>(in.byte() % 3),
                                 .vertical_align = static_cast<VerticalAlign>(in.byte() % 4),
                                 .wrap_width = radius,
                                 .line_spacing = in.number()};
      SOFTBLIT_BOTH(draw_text, at, in.ConsumeRandomLengthString(40), style);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Arguments in(data, size);
  Surface at_once = in.picture();
  Surface recorded = at_once;
  const Surface art = in.picture();
  const Sprite sprite(art, {.key = in.blit_options().key});
  DrawList list;
  for (int count = 0; count < 4 && in.remaining_bytes() > 0; ++count) {
    if (in.ConsumeBool()) {
      draw_any(in, at_once, list, sprite);
    } else {
      draw_any(in, at_once, list, art.view());
    }
  }
  Renderer({.threads = 1, .culling = Culling::always}).render(recorded, list);
  require(compare(at_once, recorded).equal, "a list draws what the calls do");
  return 0;
}
