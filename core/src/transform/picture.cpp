#include "transform/picture.hpp"

#include "draw/overlap.hpp"
#include "sprite/data.hpp"

namespace softblit::detail {
namespace {

/// In place: to build it elsewhere and copy it whole would wait for the last draw's stores.
HWY_INLINE void lay_down(Grid& grid, const View& view, Orient orient) {
  if (view.empty()) {
    return;
  }
  grid.first = view.data();
  grid.bytes = bytes_per_pixel(view.format());
  grid.x_step = swaps_axes(orient) ? view.stride() : grid.bytes;
  grid.y_step = swaps_axes(orient) ? grid.bytes : view.stride();
  grid.size = oriented(view.size(), orient);
  if (mirrors_x(orient)) {
    grid.first = grid.at(grid.size.w - 1, 0);
    grid.x_step = -grid.x_step;
  }
  if (mirrors_y(orient)) {
    grid.first = grid.at(0, grid.size.h - 1);
    grid.y_step = -grid.y_step;
  }
}

bool is_keyed(const Source& source, const BlitOptions& options) {
  return source.key != nullptr || options.key;
}

bool mixes_as_it_is(const Source& source, const BlitOptions& options) {
  return bytes_per_pixel(source.format) == 4 && !is_straight(source.format) &&
         !is_keyed(source, options);
}

/// What is left to do once the pixels are mixed.
BlitOptions after_mixing(const BlitOptions& options) {
  return {.blend = options.blend,
          .opacity = options.opacity,
          .tint = options.tint,
          .dither = options.dither,
          .flash = options.flash};
}

Source mixed(const Source& source, const BlitOptions& options) {
  const bool as_it_is = mixes_as_it_is(source, options);
  return {as_it_is ? source.format : working, source.palette,
          as_it_is ? source.opaque : !has_alpha(source.format) && !is_keyed(source, options)};
}

}  // namespace

HWY_NOINLINE Picture::Picture(const View& view, Orient orient, const View& dst) {
  if (may_overlap(view, dst)) {
    copy_ = Surface(view);
  }
  lay_down(grid, copy_.empty() ? view : copy_.view(), orient);
  source = {view.format(), view.palette().tables()};
}

Picture::Picture(const Sprite& sprite, Orient orient, const View& /*dst*/) {
  if (sprite.size().empty()) {
    return;
  }
  const SpriteData& data = *sprite.data();
  const Unpacked& unpacked = data.unpacked();
  lay_down(grid, unpacked.pixels, orient);
  source = {data.format, data.palette.tables(), data.mixed_is_opaque && !data.clear_value,
            unpacked.key ? &*unpacked.key : nullptr, data.key ? &*data.key : nullptr};
}

HWY_NOINLINE Filtering::Filtering(const MutView& dst, const Source& source,
                                  const BlitOptions& options)
    : keyed_(is_keyed(source, options)),
      pipeline_(dst, mixed(source, options), after_mixing(options)) {
  if (!mixes_as_it_is(source, options)) {
    loader_.emplace(View(nullptr, {}, 0, working), source,
                    BlitOptions{.blend = Blend::copy,
                                .key = options.key,
                                .palette = options.palette,
                                .remap = options.remap});
  }
}

HWY_NOINLINE Bgra* Filtering::prepare(Tile& raw, Tile& spare, int count) const {
  if (!loader_) {
    return raw.pixels.data();
  }
  if (keyed_) {
    std::fill_n(spare.pixels.begin(), count, 0);
  }
  loader_->draw(Block{spare.rows(0, 0), {raw.rows(0, 0).first}, count, 1}, {});
  return spare.pixels.data();
}

}  // namespace softblit::detail
