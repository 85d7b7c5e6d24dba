#include "random_frames.hpp"

#include <algorithm>

namespace softblit::test {
namespace {

Point plus(Point at, Point offset) {
  return {at.x + offset.x, at.y + offset.y};
}

Rect plus(Rect area, Point offset) {
  return moved(area, offset);
}

Affine plus(const Affine& matrix, Point offset) {
  return matrix.then(Affine::translation(offset.x, offset.y));
}

}  // namespace

// A step for a verb whose only position is its first argument.
#define STEP(verb, where, ...)                                                              \
  Step {                                                                                    \
    [=](const MutView& dst, Point offset) { verb(dst, plus(where, offset), __VA_ARGS__); }, \
        [=](DrawList& list) { list.verb(where, __VA_ARGS__); }                              \
  }

Surface disc(int side, Color color) {
  Surface surface({side, side}, Format::bgra32_premul);
  fill_ellipse(surface, surface.bounds(), color, {.antialias = true});
  return surface;
}

StepMaker::StepMaker(Random& random, Size frame, const Palette& palette)
    : random_(random), frame_(frame), other_palette_(random.palette()) {
  const std::array<std::uint8_t, 4> targets = {3, 0, 200, 1};
  remap_ = IndexMap(targets);
  for (const Format format : all_formats) {
    pictures_.push_back(random.picture({random.between(1, 150), random.between(1, 140)}, format));
  }
  pictures_.emplace_back(Size{70, 70}, Format::index8, palette);
  random.paint(pictures_.back());
  for (const int side : {9, 64, 131}) {
    pictures_.push_back(disc(side, {random.channel(), random.channel(), random.channel()}));
  }
  for (const Surface& picture : pictures_) {
    sprites_.emplace_back(picture);
    sprites_.emplace_back(picture, SpriteOptions{.key = Key::color(picture.pixel({0, 0}))});
  }
}

Point StepMaker::point() {
  return {random_.between(-80, frame_.w), random_.between(-80, frame_.h)};
}

Rect StepMaker::rect() {
  if (random_.one_in(12)) {
    return {-30, -30, frame_.w + 60, random_.between(0, frame_.h + 90)};
  }
  const Point corner = point();
  return {corner.x, corner.y, random_.between(0, 220), random_.between(0, 160)};
}

BlitOptions StepMaker::blit_options() {
  BlitOptions options = {.filter = random_.one_in(2) ? Filter::bilinear : Filter::nearest};
  // One thing at a time mostly, so that many draws stay opaque and can hide others.
  const auto sometimes = [&] { return random_.one_in(9); };
  options.blend = sometimes() ? random_.pick(all_blends) : sometimes() ? Blend::copy : Blend::over;
  options.opacity = sometimes() ? random_.channel() : 255;
  options.tint = sometimes() ? random_.color() : options.tint;
  options.orient = sometimes() ? random_.pick(all_orients) : Orient::none;
  options.dither = sometimes();
  options.flash = sometimes() ? random_.color() : options.flash;
  options.palette = sometimes() ? other_palette_ : Palette();
  options.remap = sometimes() ? remap_ : IndexMap();
  if (sometimes()) {
    options.key = random_.one_in(2) ? Key::index(0) : Key::color({0, 0, 0});
  }
  return options;
}

Step StepMaker::picture_step(const auto& source) {
  const BlitOptions options = blit_options();
  const Point at = point();
  const Point scroll = point();
  const Rect area = rect();
  const Color color = random_.color();
  const Rotation rotation = {.degrees = random_.between(0, 3600) / 10.0};
  const Affine matrix = {1.3, 0.4, at.x + 0.25, -0.2, 0.8, at.y + 0.5};
  switch (random_.between(0, 13)) {
    case 0:
      return STEP(blit_scaled, area, source, options);
    case 1:
      return STEP(blit_affine, matrix, source, options);
    case 2:
      return STEP(blit_rotated, at, rotation, source, options);
    case 3:
      return STEP(blit_tiled, area, scroll, source, options);
    case 4:
      return STEP(blit_nine_slice, area, Insets::all(7), source, options);
    case 5:
      return STEP(draw_outline, at, source, color, options);
    default:
      return STEP(blit, at, source, options);
  }
}

Step StepMaker::shape_step() {
  const BlitOptions how = blit_options();
  const ShapeOptions options = {how.blend,         how.opacity, how.tint, random_.between(0, 9),
                                random_.one_in(2), how.dither};
  const TextOptions text = {.color = random_.color(), .blend = how.blend, .wrap_width = 90};
  const Point at = point();
  const Point to = point();
  const Rect area = rect();
  const Color color = random_.color();
  const Color other = random_.color();
  const int radius = random_.between(0, 70);
  const Grade dusk = {.greyscale = random_.channel(), .multiply = color, .dither = how.dither};
  const SheetFrame frame = {random_.pick(sprites_), {3, 5}, {160, 160}};
  switch (random_.between(0, 13)) {
    case 0:
      return {[=](const MutView& dst, Point offset) {
                draw_line(dst, plus(at, offset), plus(to, offset), color, options);
              },
              [=](DrawList& list) { list.draw_line(at, to, color, options); }};
    case 1:
      return {[=](const MutView& dst, Point offset) {
                fill_gradient(dst, plus(area, offset),
                              {plus(at, offset), plus(to, offset), color, other}, options);
              },
              [=](DrawList& list) {
                list.fill_gradient(area, {at, to, color, other}, options);
              }};
    case 2:
      return STEP(fill_rect, area, color, options);
    case 3:
      return STEP(stroke_rect, area, color, options);
    case 4:
      return STEP(fill_rounded_rect, area, radius, color, options);
    case 5:
      return STEP(stroke_rounded_rect, area, radius, color, options);
    case 6:
      return STEP(fill_ellipse, area, color, options);
    case 7:
      return STEP(stroke_ellipse, area, color, options);
    case 8:
      return STEP(fill_circle, at, radius, color, options);
    case 9:
      return STEP(stroke_circle, at, radius, color, options);
    case 10:
      return STEP(draw_text, at, "Sphinx of black quartz, judge my vow", text);
    case 11:
      return STEP(grade, area, dusk);
    case 12:
      return STEP(blit_frame, at, frame, how);
    default:
      return STEP(fill, area, color, how.blend);
  }
}

#undef STEP

Step StepMaker::any() {
  const auto last_picture = static_cast<int>(pictures_.size()) - 1;
  Step step = random_.one_in(3)   ? shape_step()
              : random_.one_in(3) ? picture_step(pictures_[random_.between(0, last_picture)].view())
                                  : picture_step(random_.pick(sprites_));
  if (random_.one_in(4)) {
    step.placement.offset = {random_.between(-50, 50), random_.between(-50, 50)};
  }
  if (random_.one_in(6)) {
    step.placement.clip = rect();
  }
  if (random_.one_in(5)) {
    step.placement.z = random_.pick(std::array{INT32_MIN, -70000, -1, 1, 256, INT32_MAX});
  }
  return step;
}

std::vector<Step> StepMaker::many(int count) {
  std::vector<Step> steps(count);
  std::ranges::generate(steps, [&] { return any(); });
  return steps;
}

void draw_steps(const MutView& dst, std::vector<Step> steps) {
  std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.placement.z; });
  for (const Step& step : steps) {
    if (step.placement.clip == everywhere) {
      step.draw(dst, step.placement.offset);
      continue;
    }
    // A clipped draw is a crop of the whole one.
    Surface copy(dst);
    step.draw(copy.view().with_origin(dst.origin()), step.placement.offset);
    const MutView inside = dst.sub(step.placement.clip);
    for (int y = 0; y < inside.height(); ++y) {
      std::ranges::copy(copy.sub(step.placement.clip).row(y), inside.row(y).begin());
    }
  }
}

void record_steps(DrawList& list, const std::vector<Step>& steps) {
  list.clear();
  for (const Step& step : steps) {
    list.set_offset(step.placement.offset);
    list.set_clip(step.placement.clip);
    list.set_z(step.placement.z);
    step.record(list);
  }
}

}  // namespace softblit::test
