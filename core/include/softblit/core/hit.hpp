// Hit tests that are exact to the pixel.
#pragma once

#include <cstdint>

#include <softblit/core/sheet.hpp>

namespace softblit {

/// A sprite or a frame, where `blit` or `blit_frame` would draw it: `{hero, {x, y}}`.
/// It borrows the sprite.
class Placed {
 public:
  Placed(const Sprite& sprite, Point at, Orient orient = Orient::none)
      : sprite_(&sprite), at_(at), orient_(orient) {}
  Placed(const SheetFrame& frame, Point at, Orient orient = Orient::none)
      : Placed(frame.sprite, frame.sprite_position(at, orient), orient) {}

  const Sprite& sprite() const { return *sprite_; }
  /// The sprite's top left corner, once it is turned.
  Point position() const { return at_; }
  Orient orient() const { return orient_; }

 private:
  const Sprite* sprite_;
  Point at_;
  Orient orient_;
};

struct HitOptions {
  /// A pixel is solid if it has at least this alpha. Keyed and transparent pixels never are.
  std::uint8_t min_alpha = 1;
};

/// Whether a solid pixel lies at `point`.
bool hit_test(const Placed& target, Point point, const HitOptions& options = {});

/// Whether solid pixels of both lie at one point.
bool collide(const Placed& a, const Placed& b, const HitOptions& options = {});

}  // namespace softblit
