#pragma once

#include <array>
#include <iosfwd>
#include <string_view>

namespace softblit {

/// How a source pixel combines with the destination. docs/arithmetic.md has each formula.
enum class Blend {
  over,      ///< The source in front of the destination.
  copy,      ///< The source replaces the destination, alpha included.
  under,     ///< The source behind the destination.
  atop,      ///< As `over`, but only where the destination has alpha.
  erase,     ///< The source's alpha cuts holes in the destination.
  mask,      ///< The destination stays only where the source has alpha.
  add,       ///< For lights and glows.
  subtract,  ///< The destination minus the source.
  multiply,
  screen,
  darken,
  lighten,
  difference,
  bit_and,  ///< GDI's SRCAND, on the destination's raw bits.
  bit_or,   ///< GDI's SRCPAINT.
  bit_xor,  ///< GDI's SRCINVERT.
};

inline constexpr std::array all_blends = {
    Blend::over,       Blend::copy,    Blend::under,  Blend::atop,
    Blend::erase,      Blend::mask,    Blend::add,    Blend::subtract,
    Blend::multiply,   Blend::screen,  Blend::darken, Blend::lighten,
    Blend::difference, Blend::bit_and, Blend::bit_or, Blend::bit_xor,
};

/// The enumerator's name, such as "multiply".
std::string_view to_string(Blend blend);
std::ostream& operator<<(std::ostream& out, Blend blend);

/// The blend of that name. Throws an Error that lists the names if there is none.
Blend parse_blend(std::string_view name);

}  // namespace softblit
