// From the list's verbs to commands.
#include <softblit/core/draw_list.hpp>

#include <utility>

#include "frame/recording.hpp"

namespace softblit {

using namespace detail;

namespace {

const View no_source;

/// Where `area` lies in the frame.
Rect in_frame(Rect area, const Placement& placement) {
  return moved(area, placement.offset);
}

Size oriented_size(Drawable source, const BlitOptions& options) {
  return oriented(source.visit([](const auto& from) { return from.size(); }), options.orient);
}

/// `bounds` and `at` are in the frame's coordinates.
void add_picture(Recording& recording, const Placement& placement, Rect bounds, Point at,
                 Drawable source, const BlitOptions& options, const auto& verb) {
  source.visit([&](const auto& from) {
    if (!from.size().empty()) {
      recording.add(placement, bounds, at, from, options, verb);
    }
  });
}

/// For a verb that is drawn from the corner of `area`, which is in the list's coordinates.
void add_in_area(Recording& recording, const Placement& placement, Rect area, Drawable source,
                 const BlitOptions& options, const auto& verb) {
  const Rect bounds = in_frame(area, placement);
  add_picture(recording, placement, bounds, bounds.position(), source, options, verb);
}

/// `matrix` leads to the frame's coordinates.
void add_affine(Recording& recording, const Placement& placement, const Affine& matrix,
                Drawable source, const BlitOptions& options) {
  AffineMap map(matrix, oriented_size(source, options));
  const Rect bounds = std::exchange(map.bounds, {0, 0, map.bounds.w, map.bounds.h});
  add_picture(recording, placement, bounds, bounds.position(), source, options,
              Verb(AffineBlit{map}));
}

/// `at` in the frame's coordinates, unless no int holds it.
std::optional<Point> in_frame(Point at, const Placement& placement) {
  const Rect pixel = in_frame(Rect{at.x, at.y, 1, 1}, placement);
  return pixel.empty() ? std::nullopt : std::optional(pixel.position());
}

/// Shapes that differ only in `at` share a stamp.
void add_shape(Recording& recording, const Placement& placement, Point at, const auto& shape) {
  if (const std::optional<Point> anchor = in_frame(at, placement)) {
    recording.add(placement, shape.bounds(*anchor), *anchor, no_source, {}, Verb(shape));
  }
}

/// The same size, at (0, 0).
Rect at_origin(Rect area) {
  return {0, 0, area.w, area.h};
}

}  // namespace

DrawList::DrawList() = default;
DrawList::DrawList(DrawList&& other) noexcept = default;
DrawList::~DrawList() = default;

DrawList::DrawList(const DrawList& other)
    : placement_(other.placement_), recording_(std::make_unique<Recording>(other.recording())) {}

DrawList& DrawList::operator=(DrawList other) noexcept {
  placement_ = other.placement_;
  recording_ = std::move(other.recording_);
  return *this;
}

const Recording& DrawList::recording() const {
  static const Recording nothing;
  return recording_ ? *recording_ : nothing;
}

HWY_INLINE Recording& DrawList::recording_to_change() {
  if (!recording_) [[unlikely]] {
    recording_ = std::make_unique<Recording>();
  }
  return *recording_;
}

void DrawList::clear() {
  placement_ = {};
  recording_to_change().clear();
}

std::size_t DrawList::size() const {
  return recording().commands().size();
}

DrawList::Scope DrawList::enter(Rect area) {
  const Placement before = placement_;
  const Rect placed = in_frame(area, before);
  placement_.offset = placed.position();
  placement_.clip = intersect(placed, before.clip);
  return {*this, before};
}

HWY_FLATTEN void DrawList::blit(Point at, Drawable source, const BlitOptions& options) {
  const Size size = oriented_size(source, options);
  add_in_area(recording_to_change(), placement_, {at.x, at.y, size.w, size.h}, source, options,
              Blit{});
}

void DrawList::blit_frame(Point at, const SheetFrame& frame, const BlitOptions& options) {
  blit(frame.sprite_position(at, options.orient), frame.sprite, options);
}

void DrawList::fill(Rect area, Color color, Blend blend) {
  const Rect bounds = in_frame(area, placement_);
  recording_to_change().add(placement_, bounds, {}, no_source, {.blend = blend, .tint = color},
                            Verb(Fill{}));
}

void DrawList::blit_scaled(Rect to, Drawable source, const BlitOptions& options) {
  add_in_area(recording_to_change(), placement_, to, source, options, Verb(ScaledBlit{to.size()}));
}

void DrawList::blit_affine(const Affine& matrix, Drawable source, const BlitOptions& options) {
  const Point offset = placement_.offset;
  add_affine(recording_to_change(), placement_,
             matrix.then(Affine::translation(offset.x, offset.y)), source, options);
}

void DrawList::blit_rotated(Point at, const Rotation& rotation, Drawable source,
                            const BlitOptions& options) {
  if (const std::optional<Point> pivot = in_frame(at, placement_)) {
    add_affine(recording_to_change(), placement_,
               rotation.matrix(oriented_size(source, options), *pivot), source, options);
  }
}

void DrawList::blit_tiled(Rect area, Point scroll, Drawable source, const BlitOptions& options) {
  add_in_area(recording_to_change(), placement_, area, source, options,
              Verb(TiledBlit{area.size(), scroll}));
}

void DrawList::blit_nine_slice(Rect to, Insets borders, Drawable source,
                               const BlitOptions& options) {
  add_in_area(recording_to_change(), placement_, to, source, options,
              Verb(NineSliceBlit{to.size(), borders}));
}

void DrawList::draw_line(Point from, Point to, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, {}, LineShape(from, to, color, options));
}

void DrawList::fill_rect(Rect area, Color color, const ShapeOptions& options) {
  fill_rounded_rect(area, 0, color, options);
}

void DrawList::stroke_rect(Rect area, Color color, const ShapeOptions& options) {
  stroke_rounded_rect(area, 0, color, options);
}

void DrawList::fill_rounded_rect(Rect area, int radius, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, area.position(),
            BoxShape::filled(Box::rounded(at_origin(area), radius), color, options));
}

void DrawList::stroke_rounded_rect(Rect area, int radius, Color color,
                                   const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, area.position(),
            BoxShape::stroked(Box::rounded(at_origin(area), radius), color, options));
}

void DrawList::fill_ellipse(Rect area, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, area.position(),
            BoxShape::filled(Box::ellipse(at_origin(area)), color, options));
}

void DrawList::stroke_ellipse(Rect area, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, area.position(),
            BoxShape::stroked(Box::ellipse(at_origin(area)), color, options));
}

void DrawList::fill_circle(Point center, int radius, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, center,
            BoxShape::filled(Box::circle({}, radius), color, options));
}

void DrawList::stroke_circle(Point center, int radius, Color color, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, center,
            BoxShape::stroked(Box::circle({}, radius), color, options));
}

void DrawList::fill_gradient(Rect area, const Gradient& gradient, const ShapeOptions& options) {
  add_shape(recording_to_change(), placement_, {}, GradientShape(area, gradient, options));
}

void DrawList::draw_text(Point at, std::string_view text, const TextOptions& options) {
  const std::optional<Point> anchor = in_frame(at, placement_);
  if (!anchor) {
    return;
  }
  const Scope scope = save_placement();
  placement_.offset = {};
  const BlitOptions how = glyph_options(options);
  for_each_glyph(placement_.clip, *anchor, text, options,
                 [&](Point corner, const Sprite& glyph) { blit(corner, glyph, how); });
}

void DrawList::draw_outline(Point at, Drawable source, Color color, const BlitOptions& options) {
  const std::optional<Point> corner = in_frame(at, placement_);
  if (!corner) {
    return;
  }
  const Size size = oriented_size(source, options);
  BlitOptions colored = options;
  colored.tint = mul(color, options.tint);
  add_picture(recording_to_change(), placement_, moved({-1, -1, size.w + 2, size.h + 2}, *corner),
              *corner, source, colored, Verb(Outline{}));
}

void DrawList::grade(Rect area, const Grade& how) {
  recording_to_change().add(placement_, in_frame(area, placement_), {}, no_source, {},
                            Verb(Regrade{how}));
}

}  // namespace softblit
