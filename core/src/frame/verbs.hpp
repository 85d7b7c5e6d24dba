// What each drawing verb needs besides a source, options and a position, as a value to keep.
//
// `draw` hands it to the same code that the immediate verb runs. `at` is in the coordinates of
// `dst`, which is no larger than the part to draw. The shapes' values are in shapes/commands.hpp.
#pragma once

#include <variant>

#include <softblit/core/effects.hpp>

#include "shapes/commands.hpp"
#include "transform/draws.hpp"

namespace softblit::detail {

struct Blit {
  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    blit(dst, at, source, options);
  }
  bool operator==(const Blit&) const = default;
};

struct ScaledBlit {
  Size size;

  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    blit_scaled(dst, {at.x, at.y, size.w, size.h}, source, options);
  }
  bool operator==(const ScaledBlit&) const = default;
};

struct AffineBlit {
  /// With its bounds at (0, 0).
  AffineMap map;

  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    AffineMap placed = map;
    placed.bounds = moved(map.bounds, at);
    draw_affine(dst, placed, Picture(source, options.orient, dst), options);
  }
  bool operator==(const AffineBlit&) const = default;
};

struct TiledBlit {
  Size size;
  Point scroll;

  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    blit_tiled(dst, {at.x, at.y, size.w, size.h}, scroll, source, options);
  }
  bool operator==(const TiledBlit&) const = default;
};

struct NineSliceBlit {
  Size size;
  Insets borders;

  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    blit_nine_slice(dst, {at.x, at.y, size.w, size.h}, borders, source, options);
  }
  bool operator==(const NineSliceBlit&) const = default;
};

/// Its colour is the tint.
struct Outline {
  void draw(const MutView& dst, Point at, const auto& source, const BlitOptions& options) const {
    draw_outline(dst, at, source, {255, 255, 255}, options);
  }
  bool operator==(const Outline&) const = default;
};

/// Its colour is the tint.
struct Fill {
  void draw(const MutView& dst, Point /*at*/, const auto& /*source*/,
            const BlitOptions& options) const {
    fill(dst, dst.bounds(), options.tint, options.blend);
  }
  bool operator==(const Fill&) const = default;
};

struct Regrade {
  Grade how;

  void draw(const MutView& dst, Point /*at*/) const { grade(dst, dst.bounds(), how); }
  bool operator==(const Regrade&) const = default;
};

using Verb = std::variant<Blit, ScaledBlit, AffineBlit, TiledBlit, NineSliceBlit, Outline, Fill,
                          Regrade, LineShape, BoxShape, GradientShape>;

}  // namespace softblit::detail
