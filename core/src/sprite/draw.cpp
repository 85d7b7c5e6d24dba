// Hands a sprite's runs to the pipeline, one layer after another.
#include <algorithm>
#include <cstring>

#include <softblit/core/blit.hpp>

#include "sprite/plan.hpp"

namespace softblit {
namespace detail {
namespace {

/// The runs of one row that reach into the columns of `visible`.
std::span<const Run> visible_runs(const Layer& layer, int y, Rect visible) {
  const std::span<const Run> row = layer.rows(y, y + 1);
  const auto first =
      std::ranges::partition_point(row, [&](const Run& run) { return end_of(run) <= visible.x; });
  return {first, std::partition_point(first, row.end(),
                                      [&](const Run& run) { return run.x < visible.right(); })};
}

/// Whether opaque pixels would be stored just as they are converted.
bool only_converts(const SpriteData& sprite, const BlitOptions& options) {
  return (options.blend == Blend::over || options.blend == Blend::copy) && !is_tinted(options) &&
         options.flash.a == 0 && !options.dither && (!options.key || options.key == sprite.key);
}

/// Whether another palette or other indices could make a clear pixel visible.
bool shows_clear(const SpriteData& sprite, const BlitOptions& options) {
  if (sprite.format != Format::index8) {
    return false;
  }
  const Palette& palette = options.palette.empty() ? sprite.palette : options.palette;
  return palette.tables()->premultiplied()[options.remap[*sprite.clear_value]] != 0;
}

}  // namespace

/// One draw of a plan.
class SpritePlan::Placed {
 public:
  Placed(const MutView& dst, Rect area, Point at, const SpriteData& sprite)
      : dst_(dst),
        sprite_(sprite),
        visible_{area.x - at.x, area.y - at.y, area.w, area.h},
        at_(at) {}

  void draw_runs(const Layer& layer, const Pass& pass) const {
    const Point at = {visible_.x + at_.x, visible_.y + at_.y};
    const Point position = root_position(dst_, at);
    const int bottom = visible_.y + visible_.h;
    RunList list = {
        layer.rows(visible_.y, bottom), pass.pixels, rows_at(dst_, at), visible_.x, visible_.y,
        visible_.x + visible_.w};
    // Stepping over a few hidden runs is quicker than searching each row for the visible ones.
    constexpr std::size_t few_per_row = 8;
    if (visible_.w == sprite_.size.w || list.runs.size() <= few_per_row * visible_.h) {
      pass.pipeline.draw(list, position);
      return;
    }
    for (int y = visible_.y; y < bottom; ++y) {
      list.runs = visible_runs(layer, y, visible_);
      pass.pipeline.draw(list, position);
    }
  }

  /// Draws what no layer covers, from a row of clear pixels.
  HWY_NOINLINE void draw_clear(const Pipeline& pipeline) const {
    std::array<std::byte, scratch_pixels * sizeof(Bgra)> clear;
    // Only an index is ever other than zero.
    clear.fill(static_cast<std::byte>(sprite_.clear_value.value_or(0)));
    for (int y = visible_.y; y < visible_.bottom(); ++y) {
      for_each_gap(y, [&](int begin, int end) {
        for (int x = begin; x < end; x += scratch_pixels) {
          const Point at = {x + at_.x, y + at_.y};
          pipeline.draw(
              Block{rows_at(dst_, at), {clear.data()}, std::min(end - x, scratch_pixels), 1},
              root_position(dst_, at));
        }
      });
    }
  }

 private:
  /// Calls `visit(begin, end)` for the visible columns of row `y` that are in no layer.
  template <class Visit>
  void for_each_gap(int y, Visit visit) const {
    std::array layers = {visible_runs(sprite_.opaque, y, visible_),
                         visible_runs(sprite_.mixed, y, visible_),
                         visible_runs(sprite_.keyed, y, visible_)};
    const int right = visible_.x + visible_.w;
    const auto next_x = [&](std::span<const Run> runs) { return runs.empty() ? right : runs[0].x; };
    for (int x = visible_.x; x < right;) {
      std::span<const Run>& next = *std::ranges::min_element(layers, {}, next_x);
      visit(x, next_x(next));
      if (next.empty()) {
        break;
      }
      x = end_of(next[0]);
      next = next.subspan(1);
    }
  }

  const MutView& dst_;
  const SpriteData& sprite_;
  /// In the sprite's coordinates.
  Rect visible_;
  Point at_;
};

HWY_FLATTEN SpritePlan::SpritePlan(const View& dst, const SpriteData& sprite,
                                   const BlitOptions& options)
    : sprite_(sprite), has_runs_or_gaps_(sprite.box.empty()) {
  if (!sprite.opaque.empty()) {
    Source source = sprite.source(true, {});
    const std::byte* pixels = sprite.opaque.pixels.data();
    if (sprite.format == working && dst.format() == Format::rgb565 &&
        only_converts(sprite, options)) {
      source.format = Format::rgb565;
      pixels = sprite.opaque_565();
    }
    opaque_.emplace(dst, source, options, pixels);
  }
  if (!sprite.mixed.empty()) {
    mixed_.emplace(dst, sprite.source(sprite.mixed_is_opaque, sprite.mixed_key), options,
                   sprite.mixed.pixels.data());
  }
  if (sprite.clear_value && (!ignores_clear(options.blend) || shows_clear(sprite, options))) {
    clear_.emplace(dst, sprite.source(false, {}), options);
    has_runs_or_gaps_ = true;
  }
}

HWY_NOINLINE void SpritePlan::draw_runs_and_gaps(const MutView& dst, Rect area, Point at) const {
  const Placed placed(dst, area, at, sprite_);
  if (opaque_ && sprite_.box.empty()) {
    placed.draw_runs(sprite_.opaque, *opaque_);
  }
  if (mixed_ && sprite_.box.empty()) {
    placed.draw_runs(sprite_.mixed, *mixed_);
  }
  if (clear_) {
    placed.draw_clear(*clear_);
  }
}

HWY_FLATTEN void draw_sprite(const MutView& dst, Point at, const SpriteData& sprite,
                             const BlitOptions& options) {
  const Rect area = intersect({at.x, at.y, sprite.size.w, sprite.size.h}, dst.bounds());
  if (!area.empty()) {
    fetch_first_rows(dst, area);
    SpritePlan(dst, sprite, options).draw(dst, area, at);
  }
}

}  // namespace detail

void blit(const MutView& dst, Point at, const Sprite& source, const BlitOptions& options) {
  const detail::SpriteData* sprite = source.data();
  if (sprite != nullptr && !sprite->size.empty()) {
    detail::draw_sprite(dst, at, sprite->oriented_as(options.orient), options);
  }
}

}  // namespace softblit
