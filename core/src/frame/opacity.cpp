#include "frame/opacity.hpp"

namespace softblit::detail {
namespace {

template <class... Verbs>
bool is_any(const Verb& verb) {
  return (std::holds_alternative<Verbs>(verb) || ...);
}

/// Whether each pixel that is drawn replaces the destination's bits.
bool replaces(const View& dst, const Source& source, const BlitOptions& options) {
  const Job job(dst, source, options);
  // Where it stores a colour that is there already, a straight format keeps its own bits.
  return job.blend == Blend::copy && job.key_count == 0 &&
         (job.opaque || !is_straight(dst.format()));
}

bool is_over_or_copy(Blend blend) {
  return blend == Blend::over || blend == Blend::copy;
}

/// For the verbs that have no sprite.
bool hides_all(const Stamp& stamp, const View& dst) {
  if (is_any<Blit, ScaledBlit, TiledBlit>(stamp.verb)) {
    return replaces(dst, {stamp.view.format(), stamp.view.palette().tables()}, stamp.options);
  }
  if (const auto* shape = std::get_if<BoxShape>(&stamp.verb)) {
    return shape->box.round_w == 0 && shape->depth == UINT32_MAX && shape->ink.color.a == 255 &&
           is_over_or_copy(shape->ink.blend);
  }
  if (const auto* shape = std::get_if<GradientShape>(&stamp.verb)) {
    return shape->gradient.from_color.a == 255 && shape->gradient.to_color.a == 255 &&
           is_over_or_copy(shape->blend);
  }
  return is_any<Fill>(stamp.verb) && is_over_or_copy(stamp.options.blend);
}

}  // namespace

Opacity::Opacity(const Stamp& stamp, const View& dst) {
  const SpriteData* data = stamp.sprite.data();
  const BlitOptions& options = stamp.options;
  if (data == nullptr) {
    hidden = hides_all(stamp, dst) ? whole : 0;
    return;
  }
  if (is_any<Blit>(stamp.verb)) {
    sprite = &data->oriented_as(options.orient);
    // Other colours or indices could make a clear pixel visible.
    skips_clear = ignores_clear(options.blend) && options.palette.empty() && options.remap.empty();
  }
  const Source opaque = data->source(true, {});
  if (is_any<Blit, ScaledBlit, TiledBlit>(stamp.verb) && replaces(dst, opaque, options)) {
    const auto share = static_cast<int>(std::uint64_t{data->opaque_count} * whole /
                                        (static_cast<std::uint64_t>(data->size.w) * data->size.h));
    hidden = sprite != nullptr || share == whole ? share : 0;
  }
}

}  // namespace softblit::detail
