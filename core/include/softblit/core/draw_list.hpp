#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include <softblit/core/effects.hpp>
#include <softblit/core/shapes.hpp>
#include <softblit/core/sheet.hpp>
#include <softblit/core/surface.hpp>
#include <softblit/core/text.hpp>
#include <softblit/core/transform.hpp>

namespace softblit {

namespace detail {
class Recording;
}

/// What a recorded draw reads: a Sprite, a View or a Surface. A temporary Surface does not compile,
/// because its pixels would be gone before they were drawn.
class Drawable {
 public:
  Drawable(const Sprite& sprite) : sprite_(&sprite) {}
  Drawable(const View& view) : view_(&view) {}
  Drawable(const Surface& surface) : view_(&surface.view()) {}
  Drawable(const Surface&& temporary) = delete;

  /// Returns `visitor(sprite)` or `visitor(view)`.
  template <class Visitor>
  auto visit(Visitor visitor) const {
    return sprite_ != nullptr ? visitor(*sprite_) : visitor(*view_);
  }

 private:
  const Sprite* sprite_ = nullptr;
  const View* view_ = nullptr;
};

/// The part of the frame that a list can draw on.
inline constexpr Rect everywhere = {-(1 << 30), -(1 << 30), INT32_MAX, INT32_MAX};

/// Where the draws that a list is given go.
struct Placement {
  /// Added to every position.
  Point offset = {};
  /// Nothing is drawn outside it. It is in the frame's coordinates: the offset does not move it.
  Rect clip = everywhere;
  /// A higher z is drawn later. Draws of equal z keep their order.
  int z = 0;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// A frame's draws, kept for a Renderer or a BackBuffer. Each verb takes what the function of the
/// same name does, less the destination, and gives the same pixels.
///
/// The list keeps its own copy of sprites, palettes, options and text. It borrows the pixels of a
/// View or a Surface, which are read when the list is drawn and must live until then.
class DrawList {
 public:
  DrawList();
  DrawList(const DrawList& other);
  DrawList(DrawList&& other) noexcept;
  DrawList& operator=(DrawList other) noexcept;
  ~DrawList();

  /// Forgets every draw and resets the placement. It keeps the memory, so that recording a similar
  /// frame allocates nothing.
  void clear();

  /// How many commands there are. Each glyph is one, and a draw that is clipped away is none.
  std::size_t size() const;
  bool empty() const { return size() == 0; }

  const Placement& placement() const { return placement_; }
  void set_offset(Point offset) { placement_.offset = offset; }
  void set_clip(Rect clip) { placement_.clip = intersect(clip, everywhere); }
  void set_z(int z) { placement_.z = z; }

  /// Puts the list's placement back when it ends.
  class [[nodiscard]] Scope {
   public:
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { list_.placement_ = before_; }

   private:
    friend DrawList;
    Scope(DrawList& list, const Placement& before) : list_(list), before_(before) {}

    DrawList& list_;
    Placement before_;
  };

  /// Whatever the placement is set to meanwhile lasts only as long as the scope.
  Scope save_placement() { return {*this, placement_}; }

  /// While the scope lasts, positions count from the corner of `area`, and draws stay inside it.
  /// Scopes nest, as child windows do.
  Scope enter(Rect area);

  void blit(Point at, Drawable source, const BlitOptions& options = {});
  void blit_frame(Point at, const SheetFrame& frame, const BlitOptions& options = {});
  void fill(Rect area, Color color, Blend blend = Blend::over);

  void blit_scaled(Rect to, Drawable source, const BlitOptions& options = {});
  void blit_affine(const Affine& matrix, Drawable source, const BlitOptions& options = {});
  void blit_rotated(Point at, const Rotation& rotation, Drawable source,
                    const BlitOptions& options = {});
  void blit_tiled(Rect area, Point scroll, Drawable source, const BlitOptions& options = {});
  void blit_nine_slice(Rect to, Insets borders, Drawable source, const BlitOptions& options = {});

  void draw_line(Point from, Point to, Color color, const ShapeOptions& options = {});
  void fill_rect(Rect area, Color color, const ShapeOptions& options = {});
  void stroke_rect(Rect area, Color color, const ShapeOptions& options = {});
  void fill_rounded_rect(Rect area, int radius, Color color, const ShapeOptions& options = {});
  void stroke_rounded_rect(Rect area, int radius, Color color, const ShapeOptions& options = {});
  void fill_ellipse(Rect area, Color color, const ShapeOptions& options = {});
  void stroke_ellipse(Rect area, Color color, const ShapeOptions& options = {});
  void fill_circle(Point center, int radius, Color color, const ShapeOptions& options = {});
  void stroke_circle(Point center, int radius, Color color, const ShapeOptions& options = {});
  void fill_gradient(Rect area, const Gradient& gradient, const ShapeOptions& options = {});

  void draw_text(Point at, std::string_view text, const TextOptions& options = {});
  void draw_outline(Point at, Drawable source, Color color, const BlitOptions& options = {});
  void grade(Rect area, const Grade& how);

  /// For the engine.
  const detail::Recording& recording() const;

 private:
  detail::Recording& recording_to_change();

  Placement placement_;
  /// Null until something is recorded.
  std::unique_ptr<detail::Recording> recording_;
};

}  // namespace softblit
