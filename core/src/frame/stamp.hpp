#pragma once

#include <cstdint>

#include "frame/hash.hpp"
#include "frame/verbs.hpp"

namespace softblit::detail {

/// All of a draw but its position, clip and tint. Many commands of a frame share one.
struct Stamp {
  /// One of these at most has pixels.
  Sprite sprite;
  View view;
  /// With no tint or opacity.
  BlitOptions options;
  Verb verb;

  /// Returns `visitor(sprite)` if there is one, and otherwise `visitor(view)`.
  template <class Visitor>
  auto visit_source(Visitor visitor) const {
    return sprite.data() != nullptr ? visitor(sprite) : visitor(view);
  }

  BlitOptions options_with(Color tint) const {
    BlitOptions tinted = options;
    tinted.tint = tint;
    return tinted;
  }

  /// Draws on all of `dst` that it reaches from `at`.
  void draw(const MutView& dst, Point at, Color tint) const;
};

/// One recorded draw.
struct Command {
  /// Holds every pixel that it may change. It is never empty.
  Rect area;
  Point at;
  /// Its place in the list's StampTable.
  std::uint32_t stamp;
  /// With the opacity worked in.
  Color tint;

  bool operator==(const Command&) const = default;
};

// A stamp's parts are hashed and compared where they lie, so that finding one copies nothing.

inline std::uint64_t stamp_hash(const Sprite& sprite) {
  return hash_word(sprite.data());
}

inline std::uint64_t stamp_hash(const View& view) {
  return hash_all(view.data(), view.size());
}

inline std::uint64_t stamp_hash(const Palette& palette) {
  return palette.empty() ? 0 : palette.tables()->hash();
}

inline std::uint64_t stamp_hash(const BlitOptions& options) {
  const auto choices =
      static_cast<unsigned>(options.blend) * 8 + static_cast<unsigned>(options.orient);
  return (hash_word(options.flash) << 8 | choices) + stamp_hash(options.palette) +
         (hash_word(options.remap.data()) << 16);
}

constexpr std::uint64_t stamp_hash(Blit /*verb*/) {
  return 0;
}

std::uint64_t stamp_hash(const Verb& verb);

/// The stamp holds the sprite, so no other can have its address.
inline bool has_source(const Stamp& stamp, const Sprite& sprite) {
  return stamp.sprite.data() == sprite.data();
}

inline bool has_source(const Stamp& stamp, const View& view) {
  const View& own = stamp.view;
  return own.data() == view.data() && own.size() == view.size() && own.stride() == view.stride() &&
         own.format() == view.format() && own.palette() == view.palette();
}

inline bool has_options(const Stamp& stamp, const BlitOptions& options) {
  // This stops compiling if BlitOptions gains a member.
  const auto& [blend, opacity, tint, key, orient, filter, dither, flash, palette, remap] = options;
  const BlitOptions& own = stamp.options;
  return own.blend == blend && own.key == key && own.orient == orient && own.filter == filter &&
         own.dither == dither && hash_word(own.flash) == hash_word(flash) &&
         own.palette == palette && own.remap == remap;
}

inline bool has_verb(const Stamp& stamp, Blit /*verb*/) {
  return std::holds_alternative<Blit>(stamp.verb);
}

inline bool has_verb(const Stamp& stamp, const Verb& verb) {
  return stamp.verb == verb;
}

}  // namespace softblit::detail
