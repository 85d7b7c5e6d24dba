// Hands a sprite's runs to the pipeline, one layer after another.
#include <algorithm>
#include <cstring>

#include <softblit/core/blit.hpp>

#include "draw/pipeline.hpp"
#include "sprite/data.hpp"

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

class SpriteDraw {
 public:
  /// `area` is the part of `dst` that the sprite covers when it lies at `at`.
  SpriteDraw(const MutView& dst, Rect area, Point at, const SpriteData& sprite,
             const BlitOptions& options)
      : dst_(dst),
        sprite_(sprite),
        options_(options),
        visible_{area.x - at.x, area.y - at.y, area.w, area.h},
        at_(at) {}

  void draw_opaque() const {
    if (sprite_.format == working && dst_.format() == Format::rgb565 && only_converts()) {
      draw(sprite_.opaque, sprite_.opaque_565(),
           {Format::rgb565, nullptr, true, nullptr, built_with()});
    } else {
      draw(sprite_.opaque, sprite_.opaque.pixels.data(), source(true, {}));
    }
  }

  void draw_mixed() const {
    draw(sprite_.mixed, sprite_.mixed.pixels.data(),
         source(sprite_.mixed_is_opaque, sprite_.mixed_key));
  }

  /// Draws what no layer covers, from a row of clear pixels.
  void draw_clear(std::uint32_t value) const {
    std::array<std::byte, scratch_pixels * sizeof(Bgra)> clear;
    // Only an index is ever other than zero.
    clear.fill(static_cast<std::byte>(value));
    const Pipeline pipeline(dst_, source(false, {}), options_);
    for (int y = visible_.y; y < visible_.bottom(); ++y) {
      for_each_gap(y, [&](int begin, int end) {
        for (int x = begin; x < end; x += scratch_pixels) {
          draw_block(pipeline, {x, y, std::min(end - x, scratch_pixels), 1}, {clear.data()});
        }
      });
    }
  }

 private:
  /// That key has done its work, on colours that were not yet premultiplied.
  const Key* built_with() const { return sprite_.key ? &*sprite_.key : nullptr; }

  Source source(bool opaque, const std::optional<Key>& key) const {
    return {sprite_.format, sprite_.palette.tables(), opaque, key ? &*key : nullptr, built_with()};
  }

  /// Whether opaque pixels would be stored just as they are converted.
  bool only_converts() const {
    return (options_.blend == Blend::over || options_.blend == Blend::copy) &&
           !is_tinted(options_) && options_.flash.a == 0 && !options_.dither &&
           (!options_.key || options_.key == sprite_.key);
  }

  HWY_FLATTEN void draw(const Layer& layer, const std::byte* pixels, const Source& from) const {
    const Pipeline pipeline(dst_, from, options_);
    if (sprite_.box.empty()) {
      draw_runs(pipeline, layer, pixels);
    } else if (const Rect part = intersect(sprite_.box, visible_); !part.empty()) {
      const std::ptrdiff_t bytes = bytes_per_pixel(from.format);
      const std::ptrdiff_t stride = sprite_.box.w * bytes;
      const std::byte* first =
          pixels + (part.y - sprite_.box.y) * stride + (part.x - sprite_.box.x) * bytes;
      draw_block(pipeline, part, {first, stride});
    }
  }

  /// `part` is in the sprite's coordinates.
  void draw_block(const Pipeline& pipeline, Rect part, Rows pixels) const {
    const Point at = {part.x + at_.x, part.y + at_.y};
    pipeline.draw(Block{rows_at(dst_, at), pixels, part.w, part.h}, root_position(dst_, at));
  }

  void draw_runs(const Pipeline& pipeline, const Layer& layer, const std::byte* pixels) const {
    const Point at = {visible_.x + at_.x, visible_.y + at_.y};
    const Point position = root_position(dst_, at);
    const int bottom = visible_.y + visible_.h;
    RunList list = {
        layer.rows(visible_.y, bottom), pixels, rows_at(dst_, at), visible_.x, visible_.y,
        visible_.x + visible_.w};
    // Stepping over a few hidden runs is quicker than searching each row for the visible ones.
    constexpr std::size_t few_per_row = 8;
    if (visible_.w == sprite_.size.w || list.runs.size() <= few_per_row * visible_.h) {
      pipeline.draw(list, position);
      return;
    }
    for (int y = visible_.y; y < bottom; ++y) {
      list.runs = visible_runs(layer, y, visible_);
      pipeline.draw(list, position);
    }
  }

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
  const BlitOptions& options_;
  /// In the sprite's coordinates.
  Rect visible_;
  Point at_;
};

/// Whether another palette or other indices could make a clear pixel visible.
bool shows_clear(const SpriteData& sprite, const BlitOptions& options) {
  if (sprite.format != Format::index8) {
    return false;
  }
  const Palette& palette = options.palette.empty() ? sprite.palette : options.palette;
  return palette.tables()->premultiplied()[options.remap[*sprite.clear_value]] != 0;
}

}  // namespace

void draw_sprite(const MutView& dst, Point at, const SpriteData& sprite,
                 const BlitOptions& options) {
  const Rect area = intersect({at.x, at.y, sprite.size.w, sprite.size.h}, dst.bounds());
  if (area.empty()) {
    return;
  }
  fetch_first_rows(dst, area);
  const SpriteDraw draw(dst, area, at, sprite, options);
  if (!sprite.opaque.empty()) {
    draw.draw_opaque();
  }
  if (!sprite.mixed.empty()) {
    draw.draw_mixed();
  }
  if (sprite.clear_value && (!ignores_clear(options.blend) || shows_clear(sprite, options))) {
    draw.draw_clear(*sprite.clear_value);
  }
}

}  // namespace detail

void blit(const MutView& dst, Point at, const Sprite& source, const BlitOptions& options) {
  const detail::SpriteData* sprite = source.data();
  if (sprite != nullptr && !sprite->size.empty()) {
    const bool upright = options.orient == Orient::none;
    detail::draw_sprite(dst, at, upright ? *sprite : sprite->oriented_copy(options.orient),
                        options);
  }
}

}  // namespace softblit
