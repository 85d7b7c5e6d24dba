// Cuts a picture into a sprite's runs.
#include <algorithm>
#include <cstring>

#include <softblit/core/surface.hpp>

#include "draw/keyed_pixels.hpp"
#include "sprite/data.hpp"

namespace softblit::detail {
namespace {

// Costs are counted in blended vectors, of the widest kind.
constexpr int vector_bytes = 64;
constexpr double opaque_vector_cost = 0.4;
constexpr double run_cost = 1.3;

// In pixels. Anything shorter is cheaper to blend along with its neighbours.
constexpr int shortest_gap = 16;
constexpr int shortest_opaque_run = 96;

enum class Kind : std::uint8_t { keyed, clear, opaque, translucent };

/// Neighbouring pixels of one kind.
struct Streak {
  Kind kind;
  int begin;
  int end;

  bool is_gap() const { return kind == Kind::keyed || kind == Kind::clear; }
};

/// Reads a picture a row at a time, as streaks and as the pixels that a sprite stores.
class RowReader {
 public:
  RowReader(const View& source, const std::optional<Key>& key)
      : source_(source),
        key_(key),
        loaded_({source.width(), 1}, working),
        keyed_({source.width(), 1}, Format::alpha8) {}

  Format stored_format() const {
    return bytes_per_pixel(source_.format()) > 2 ? working : source_.format();
  }

  /// The bits of the pixels that count as clear.
  std::uint32_t clear_value() const { return clear_index_.value_or(0); }

  /// No streak crosses a side of `box`.
  void read(int y, Rect box) {
    const View row = source_.sub({0, y, source_.width(), 1});
    blit(loaded_, {0, 0}, row, {.blend = Blend::copy});
    if (key_) {
      mark_keyed(keyed_, row, *key_);
    }
    stored_ = stored_format() == working ? loaded_.data() : row.data();

    streaks_.clear();
    for (int x = 0; x < row.width();) {
      Streak streak = {kind_at(x), x, x + 1};
      const auto limit = x < box.x ? box.x : x < box.right() ? box.right() : row.width();
      while (streak.end < limit && kind_at(streak.end) == streak.kind) {
        ++streak.end;
      }
      streaks_.push_back(streak);
      x = streak.end;
    }
  }

  std::span<const Streak> streaks() const { return streaks_; }
  const std::byte* stored() const { return stored_; }

 private:
  Kind kind_at(int x) {
    if (keyed_.data()[x] != std::byte{0}) {
      return Kind::keyed;
    }
    Bgra pixel = 0;
    std::memcpy(&pixel, loaded_.data() + x * sizeof(Bgra), sizeof(Bgra));
    if (pixel != 0) {
      return pixel >= alpha_bits ? Kind::opaque : Kind::translucent;
    }
    if (source_.format() != Format::index8) {
      return Kind::clear;
    }
    // Copies and bit blends can tell transparent indices apart, so only one of them goes unstored.
    const auto index = static_cast<std::uint8_t>(stored_[x]);
    clear_index_ = clear_index_.value_or(index);
    return index == clear_index_ ? Kind::clear : Kind::translucent;
  }

  const View& source_;
  std::optional<Key> key_;
  Surface loaded_;
  Surface keyed_;
  const std::byte* stored_ = nullptr;
  std::vector<Streak> streaks_;
  std::optional<std::uint8_t> clear_index_;
};

/// The key that matches a sprite's keyed pixels once they are stored, and no others, if any does.
std::optional<Key> stored_key(const View& source, const std::optional<Key>& key) {
  if (!key || bytes_per_pixel(source.format()) <= 2) {
    return key;
  }
  if (key->is_index()) {
    return std::nullopt;
  }
  // Premultiplying changes the colour of a pixel that is not opaque.
  for (int y = 0; y < source.height() && is_straight(source.format()); ++y) {
    const std::span<const std::byte> row = source.row(y);
    for (std::size_t alpha = 3; alpha < row.size(); alpha += 4) {
      if (row[alpha] != std::byte{255}) {
        return std::nullopt;
      }
    }
  }
  const Format format = source.format();
  return Key::color(decode(encode(key->color(), format) | alpha_bits, format));
}

class Encoder {
 public:
  Encoder(SpriteData& sprite, const View& source) : sprite_(sprite), reader_(source, sprite.key) {
    sprite.stored_key = stored_key(source, sprite.key);
    sprite.format = reader_.stored_format();
    sprite.palette = source.palette();
  }

  void encode() {
    add_rows();
    if (const Rect box = box_if_cheaper(); !box.empty()) {
      sprite_.box = box;
      add_rows();
    }
  }

 private:
  std::array<Layer*, 3> layers() const { return {&sprite_.opaque, &sprite_.mixed, &sprite_.keyed}; }

  void add_rows() {
    sprite_.clear_value.reset();
    sprite_.opaque_count = 0;
    for (Layer* layer : layers()) {
      *layer = {.runs = {Run{}}, .row_starts = {0}};
    }
    for (y_ = 0; y_ < sprite_.size.h; ++y_) {
      add_row();
      for (Layer* layer : layers()) {
        layer->row_starts.push_back(layer->runs.size() - 1);
      }
    }
    if (!sprite_.clear_value) {
      sprite_.keyed = {};
    }
    for (Layer* layer : layers()) {
      if (layer->runs.size() <= 1) {
        *layer = {};
      }
      layer->runs.shrink_to_fit();
      layer->row_starts.shrink_to_fit();
      layer->pixels.shrink_to_fit();
    }
  }

  void add_row() {
    const Rect box = sprite_.box;
    const bool in_box = box.contains({box.x, y_});
    reader_.read(y_, box);
    const auto keyed = std::ranges::find(reader_.streaks(), Kind::keyed, &Streak::kind);
    if (keyed != reader_.streaks().end()) {
      const std::size_t bytes = bytes_per_pixel(sprite_.format);
      std::memcpy(&sprite_.keyed_value.emplace(0), reader_.stored() + keyed->begin * bytes, bytes);
    }
    for (std::span<const Streak> rest = reader_.streaks(); !rest.empty();) {
      std::size_t count = 1;
      if (in_box && rest[0].begin == box.x) {
        count = std::ranges::find(rest, box.right(), &Streak::end) - rest.begin() + 1;
        add_merged(rest.first(count), is_box_opaque_);
      } else if (rest[0].is_gap()) {
        add_gap(rest[0]);
      } else {
        count = merged_count(rest);
        add_merged(rest.first(count), count == 1 && rest[0].kind == Kind::opaque);
      }
      rest = rest.subspan(count);
    }
  }

  /// The bounds of the runs, if it is quicker to draw every pixel in them than to walk the runs.
  Rect box_if_cheaper() {
    const auto vectors = [&](int pixels) {
      return (pixels * bytes_per_pixel(sprite_.format) + vector_bytes - 1) / vector_bytes;
    };
    Rect box;
    double cost = 0;
    for (const Layer* layer : {&sprite_.opaque, &sprite_.mixed}) {
      for (const Run& run : layer->rows(0, sprite_.size.h)) {
        const int length = end_of(run) - run.x;
        box = unite(box, {run.x, run.y, length, 1});
        cost += run_cost + vectors(length) * (layer == &sprite_.opaque ? opaque_vector_cost : 1);
      }
    }
    const auto area = static_cast<std::size_t>(box.w) * box.h;
    is_box_opaque_ = sprite_.opaque.pixels.size() == area * bytes_per_pixel(sprite_.format);
    const bool can_merge = is_box_opaque_ || sprite_.stored_key || !sprite_.key;
    const double box_cost = (is_box_opaque_ ? opaque_vector_cost : 1) * vectors(box.w) * box.h;
    return can_merge && box_cost <= cost ? box : Rect{};
  }

  /// How many streaks, from a visible first one, make one run. The last is visible too.
  std::size_t merged_count(std::span<const Streak> row) const {
    const auto stands_alone = [](const Streak& streak) {
      return streak.kind == Kind::opaque && streak.end - streak.begin >= shortest_opaque_run;
    };
    std::size_t count = 1;
    for (std::size_t i = 1; i < row.size() && !stands_alone(row[0]) && !stands_alone(row[i]); ++i) {
      if (!row[i].is_gap()) {
        count = i + 1;
      } else if (row[i].end - row[count - 1].end >= shortest_gap ||
                 (row[i].kind == Kind::keyed && !sprite_.stored_key)) {
        break;
      }
    }
    return count;
  }

  void add_gap(const Streak& gap) {
    if (gap.kind == Kind::clear) {
      sprite_.clear_value = reader_.clear_value();
    } else {
      add_run(sprite_.keyed, gap.begin, gap.end);
    }
  }

  void add_merged(std::span<const Streak> merged, bool opaque) {
    Layer& layer = opaque ? sprite_.opaque : sprite_.mixed;
    const int bytes = bytes_per_pixel(sprite_.format);
    add_run(layer, merged.front().begin, merged.back().end);
    layer.pixels.insert(layer.pixels.end(), reader_.stored() + merged.front().begin * bytes,
                        reader_.stored() + merged.back().end * bytes);
    for (const Streak& streak : merged) {
      if (streak.kind == Kind::keyed) {
        sprite_.mixed_key = sprite_.stored_key;
      } else if (streak.kind == Kind::opaque) {
        sprite_.opaque_count += streak.end - streak.begin;
      } else {
        sprite_.mixed_is_opaque = false;
      }
    }
  }

  /// The spare run becomes this one, and a new spare follows it.
  void add_run(Layer& layer, int begin, int end) const {
    Run& run = layer.runs.back();
    run.x = static_cast<std::uint16_t>(begin);
    run.y = static_cast<std::uint16_t>(y_);
    layer.runs.push_back({0, 0, run.offset + static_cast<std::uint32_t>(end - begin)});
  }

  SpriteData& sprite_;
  RowReader reader_;
  bool is_box_opaque_ = false;
  int y_ = 0;
};

}  // namespace

void encode_sprite(SpriteData& sprite, const View& source, const std::optional<Key>& key) {
  sprite.size = source.size();
  sprite.key = key;
  if (!source.empty()) {
    Encoder(sprite, source).encode();
  }
}

}  // namespace softblit::detail
