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
        rows_(rows_at(dst, area.position())),
        position_(root_position(dst, area.position())) {
    // That key has done its work, on colours that were not yet premultiplied.
    if (options_.key == sprite.key) {
      options_.key.reset();
    }
  }

  void draw_opaque() const {
    const bool only_converts = (options_ == BlitOptions{} ||  //
                                options_ == BlitOptions{.blend = Blend::copy});
    if (sprite_.format == working && dst_.format() == Format::rgb565 && only_converts) {
      draw(sprite_.opaque, sprite_.opaque_565(), {Format::rgb565});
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
    const Block whole = {rows_, {clear.data()}, visible_.w, visible_.h};
    for (int y = 0; y < visible_.h; ++y) {
      for_each_gap(visible_.y + y, [&](int begin, int end) {
        for (int x = begin - visible_.x; x < end - visible_.x; x += scratch_pixels) {
          const Rect piece = {x, y, std::min(end - visible_.x - x, scratch_pixels), 1};
          pipeline.draw(whole.part(piece, 0, bytes_per_pixel(dst_.format())),
                        {position_.x + x, position_.y + y});
        }
      });
    }
  }

 private:
  Source source(bool opaque, const std::optional<Key>& key) const {
    return {sprite_.format, sprite_.palette.tables(), opaque, key};
  }

  void draw(const Layer& layer, const std::byte* pixels, const Source& from) const {
    const Pipeline pipeline(dst_, from, options_);
    const int bottom = visible_.y + visible_.h;
    RunList list = {layer.rows(visible_.y, bottom), pixels, rows_, visible_.x, visible_.y,
                    visible_.x + visible_.w};
    // Stepping over a few hidden runs is quicker than searching each row for the visible ones.
    constexpr std::size_t few_per_row = 8;
    if (visible_.w == sprite_.size.w || list.runs.size() <= few_per_row * visible_.h) {
      pipeline.draw(list, position_);
      return;
    }
    for (int y = visible_.y; y < bottom; ++y) {
      list.runs = visible_runs(layer, y, visible_);
      pipeline.draw(list, position_);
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
  BlitOptions options_;
  /// In the sprite's coordinates.
  Rect visible_;
  MutRows rows_;
  Point position_;
};

}  // namespace
}  // namespace detail

void blit(const MutView& dst, Point at, const Sprite& source, const BlitOptions& options) {
  const detail::SpriteData* sprite = source.data();
  const Size size = sprite != nullptr ? sprite->size : Size{};
  const Rect area = intersect({at.x, at.y, size.w, size.h}, dst.bounds());
  if (area.empty()) {
    return;
  }
  const detail::SpriteDraw draw(dst, area, at, *sprite, options);
  if (!sprite->opaque.empty()) {
    draw.draw_opaque();
  }
  if (!sprite->mixed.empty()) {
    draw.draw_mixed();
  }
  if (sprite->clear_value && !detail::ignores_clear(options.blend)) {
    draw.draw_clear(*sprite->clear_value);
  }
}

}  // namespace softblit
