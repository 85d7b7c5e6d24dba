// Random draws, and a way to check one on every SIMD target.
#pragma once

#include <functional>
#include <string>

#include "guarded.hpp"

namespace softblit::test {

/// Runs `body` once on each SIMD target that the CPU has.
void on_every_target(const std::function<void()>& body);

/// Mostly small, but sometimes wider than the general path's scratch row.
Size random_size(Random& random);

/// A position from which `source` overlaps `dst` or only just misses it.
Point random_position(Random& random, Size source, Size dst);

/// A key that usually matches some pixel of `source`.
Key random_key(Random& random, const View& source);

/// Each option is left at its default about half the time. The blend is `over` or `copy` often.
BlitOptions random_options(Random& random, const View& source);

std::string describe(const BlitOptions& options);

using Draw = std::function<void(const MutView&)>;

/// Requires that on every target `draw` gives the pixels that `expected` does, and touches no other
/// byte. Both are handed a view that may have a dither origin other than (0, 0).
void require_same(Random& random, const GuardedPicture& dst, const Draw& draw,
                  const Draw& expected);

/// A row of pixels of those colours.
Surface row_of(std::initializer_list<Color> colors, Format format = Format::rgba32);

/// A surface of one colour.
Surface solid(Size size, Color color, Format format = Format::rgba32);

}  // namespace softblit::test
