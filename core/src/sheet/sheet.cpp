#include <algorithm>
#include <map>
#include <numeric>

#include <softblit/core/error.hpp>
#include <softblit/core/sheet.hpp>

#include "sheet/passes.hpp"
#include "surface/saturate.hpp"

namespace softblit {
namespace detail {

/// A list in which the first item of each name can be found quickly.
template <class Item>
struct NamedList {
  std::vector<Item> items;
  std::map<std::string, std::size_t, std::less<>> places;

  void add(Item item) {
    items.push_back(std::move(item));
    if (!items.back().name.empty()) {
      places.emplace(items.back().name, items.size() - 1);
    }
  }

  const Item* find(std::string_view name) const {
    const auto found = places.find(name);
    return found != places.end() ? &items[found->second] : nullptr;
  }

  /// `kind` says what an item is.
  const Item& get(std::string_view name, const std::string& kind) const {
    if (const Item* item = find(name)) {
      return *item;
    }
    constexpr std::size_t long_enough = 200;
    std::string names;
    for (const auto& place : places) {
      names += names.empty() ? "" : ", ";
      if (names.size() > long_enough) {
        names += "...";
        break;
      }
      names += '"' + place.first + '"';
    }
    throw Error("the sheet has no " + kind + " \"" + std::string(name) + "\"" +
                (names.empty() ? "" : ", only " + names));
  }
};

struct SheetData {
  NamedList<SheetFrame> frames;
  NamedList<SheetTag> tags;
  SheetTag whole;
};

}  // namespace detail

Point SheetFrame::sprite_position(Point at, Orient orient) const {
  // The margins before the sprite, and after it, trade places in a mirror.
  std::int64_t x = offset.x;
  std::int64_t y = offset.y;
  if (swaps_axes(orient)) {
    std::swap(x, y);
  }
  const Size whole = oriented(size, orient);
  const Size part = oriented(sprite.size(), orient);
  x = mirrors_x(orient) ? whole.w - x - part.w : x;
  y = mirrors_y(orient) ? whole.h - y - part.h : y;
  return {detail::saturate(at.x + x), detail::saturate(at.y + y)};
}

Rect SheetFrame::sprite_area(Rect to, Orient orient) const {
  const Size whole = oriented(size, orient);
  if (whole.empty() || to.empty()) {
    return {};
  }
  const Point at = sprite_position({0, 0}, orient);
  const Size part = oriented(sprite.size(), orient);
  // An edge goes before the first pixel whose centre is past it, as in nearest scaling.
  const auto edge = [](std::int64_t place, std::int64_t from, std::int64_t length) {
    return (2 * std::clamp<std::int64_t>(place, 0, from) * length + from - 1) / (2 * from);
  };
  const std::int64_t left = edge(at.x, whole.w, to.w);
  const std::int64_t top = edge(at.y, whole.h, to.h);
  return {detail::saturate(to.x + left), detail::saturate(to.y + top),
          static_cast<int>(edge(std::int64_t{at.x} + part.w, whole.w, to.w) - left),
          static_cast<int>(edge(std::int64_t{at.y} + part.h, whole.h, to.h) - top)};
}

std::vector<int> frame_range(int first, int last) {
  std::vector<int> indices(std::max<std::int64_t>(std::int64_t{last} - first + 1, 0));
  std::iota(indices.begin(), indices.end(), std::int64_t{first});
  return indices;
}

std::span<const SheetFrame> SpriteSheet::frames() const {
  return data().frames.items;
}

std::span<const SheetTag> SpriteSheet::tags() const {
  return data().tags.items;
}

const SheetFrame* SpriteSheet::find_frame(std::string_view name) const {
  return data().frames.find(name);
}

const SheetTag* SpriteSheet::find_tag(std::string_view name) const {
  return data().tags.find(name);
}

const SheetFrame& SpriteSheet::frame(int index) const {
  if (index < 0 || index >= std::ssize(frames())) {
    throw Error("the sheet has no frame " + std::to_string(index) + " among its " +
                std::to_string(frames().size()));
  }
  return frames()[index];
}

const SheetFrame& SpriteSheet::frame_named(std::string_view name) const {
  return data().frames.get(name, "frame");
}

const SheetTag& SpriteSheet::tag(std::string_view name) const {
  return data().tags.get(name, "tag");
}

const SheetTag& SpriteSheet::whole() const {
  return data().whole;
}

int SpriteSheet::append(const View& image, const FrameOptions& options) {
  return add_frame({.sprite = Sprite(image, {.key = options.key}), .duration = options.duration});
}

int SpriteSheet::add_frame(SheetFrame frame) {
  if (frame.duration.count() < 1 || frame.duration > max_frame_duration) {
    throw Error("a duration of " + std::to_string(frame.duration.count()) +
                " ms is not from 1 ms to an hour");
  }
  if (frame.size.empty()) {
    frame.size = {std::clamp(frame.offset.x, 0, max_side) + frame.sprite.width(),
                  std::clamp(frame.offset.y, 0, max_side) + frame.sprite.height()};
  }
  detail::SheetData& sheet = data_to_change();
  const auto index = static_cast<int>(sheet.frames.items.size());
  sheet.frames.add(std::move(frame));
  sheet.whole.frames.push_back(index);
  return index;
}

void SpriteSheet::add_tag(SheetTag tag) {
  try {
    if (tag.frames.empty()) {
      throw Error("it has no frames");
    }
    detail::check_passes(tag.passes);
    for (const int index : tag.frames) {
      frame(index);
    }
  } catch (const Error& error) {
    throw Error("tag \"" + tag.name + "\": " + error.what());
  }
  data_to_change().tags.add(std::move(tag));
}

void SpriteSheet::set_passes(int passes) {
  detail::check_passes(passes);
  data_to_change().whole.passes = passes;
}

const detail::SheetData& SpriteSheet::data() const {
  static const detail::SheetData nothing;
  return data_ != nullptr ? *data_ : nothing;
}

detail::SheetData& SpriteSheet::data_to_change() {
  if (data_.use_count() != 1) {
    data_ = std::make_shared<detail::SheetData>(data());
  }
  return *data_;
}

}  // namespace softblit
