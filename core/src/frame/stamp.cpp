#include "frame/stamp.hpp"

namespace softblit::detail {
namespace {

// These need only tell most values apart.

std::uint64_t verb_hash(const auto& /*nothing*/) {
  return 0;
}
std::uint64_t verb_hash(const ScaledBlit& verb) {
  return hash_word(verb.size);
}
std::uint64_t verb_hash(const AffineBlit& verb) {
  const Walk& walk = verb.map.along;
  return hash_all(walk.x, walk.y, walk.x_step, walk.y_step, verb.map.y_per_row);
}
std::uint64_t verb_hash(const TiledBlit& verb) {
  return hash_all(verb.size, verb.scroll);
}
std::uint64_t verb_hash(const NineSliceBlit& verb) {
  return hash_word(verb.size);
}
std::uint64_t verb_hash(const Regrade& verb) {
  const Grade& how = verb.how;
  return hash_all(how.greyscale, how.multiply, how.add, how.subtract, stamp_hash(how.curves));
}
std::uint64_t verb_hash(const LineShape& line) {
  return hash_all(line.from, line.to, line.width, line.ink.color);
}
std::uint64_t verb_hash(const BoxShape& shape) {
  return hash_all(shape.box.w, shape.box.h, shape.box.round_w, shape.depth, shape.ink.color);
}
std::uint64_t verb_hash(const GradientShape& shape) {
  const auto& [from, to, from_color, to_color] = shape.gradient;
  return hash_all(shape.area.position(), shape.area.size(), from, to, from_color, to_color);
}

}  // namespace

std::uint64_t stamp_hash(const Verb& verb) {
  return verb.index() + std::visit([](const auto& value) { return verb_hash(value); }, verb);
}

void Stamp::draw(const MutView& dst, Point at, Color tint) const {
  std::visit(
      [&](const auto& value) {
        if constexpr (requires { value.draw(dst, at); }) {
          value.draw(dst, at);
        } else {
          visit_source([&](const auto& from) { value.draw(dst, at, from, options_with(tint)); });
        }
      },
      verb);
}

}  // namespace softblit::detail
