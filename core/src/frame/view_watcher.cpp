#include "frame/view_watcher.hpp"

#include <algorithm>
#include <cstring>

#include "frame/reuse.hpp"
#include "surface/layout.hpp"

namespace softblit::detail {
namespace {

/// Whether each pixel that the stamp draws comes from the pixel at the same place in its view.
bool is_pixel_for_pixel(const Stamp& stamp) {
  return has_verb(stamp, Blit{}) && stamp.options.orient == Orient::none;
}

/// The bytes from the first that differs to the last. There is one.
std::pair<std::size_t, std::size_t> differing_bytes(const std::byte* a, const std::byte* b,
                                                    std::size_t size) {
  constexpr std::size_t stride = 64;
  std::size_t begin = 0;
  while (size - begin > stride && std::memcmp(a + begin, b + begin, stride) == 0) {
    begin += stride;
  }
  while (size - begin > stride && std::memcmp(a + size - stride, b + size - stride, stride) == 0) {
    size -= stride;
  }
  while (a[begin] == b[begin]) {
    ++begin;
  }
  while (a[size - 1] == b[size - 1]) {
    --size;
  }
  return {begin, size};
}

}  // namespace

void ViewWatcher::update(std::span<const Command> commands, std::span<const Stamp> stamps,
                         Rect frame, Region& region) {
  std::swap(views_, views_before_);
  std::swap(watched_, watched_before_);
  const bool any = list_views(commands, stamps, frame);
  compare_views();
  for (const Command& command : any ? commands : commands.first(0)) {
    const std::uint32_t number = view_numbers_[command.stamp];
    if (number == StampTable::absent) {
      continue;
    }
    const bool exact = is_pixel_for_pixel(stamps[command.stamp]);
    for (const Rect changed : watched_[number].changed.rects()) {
      region.add(exact ? intersect(moved(changed, command.at), command.area) : command.area);
    }
  }
}

bool ViewWatcher::list_views(std::span<const Command> commands, std::span<const Stamp> stamps,
                             Rect frame) {
  views_.clear();
  resize_with_room(view_numbers_, stamps.size());
  std::ranges::transform(stamps, view_numbers_.begin(), [&](const Stamp& stamp) {
    return stamp.view.empty() ? StampTable::absent : views_.intern(stamp.view, {}, Blit{});
  });
  watched_.clear();
  resize_with_room(watched_, views_.all().size());
  if (watched_.empty()) {
    return false;
  }
  for (const Command& command : commands) {
    const std::uint32_t number = view_numbers_[command.stamp];
    if (number == StampTable::absent) {
      continue;
    }
    if (const Rect shown = intersect(command.area, frame); !shown.empty()) {
      const Stamp& stamp = stamps[command.stamp];
      const Rect read = is_pixel_for_pixel(stamp) ? moved(shown, {-command.at.x, -command.at.y})
                                                  : stamp.view.bounds();
      watched_[number].part = unite(watched_[number].part, read);
    }
  }
  return true;
}

void ViewWatcher::compare_views() {
  for (std::size_t i = 0; i < watched_.size(); ++i) {
    const std::uint32_t before = views_before_.find(views_[i]);
    if (before != StampTable::absent && watched_before_[before].part == watched_[i].part) {
      watched_[i].copy.swap(watched_before_[before].copy);
    }
  }
  // The rest take over the memory of the copies that are left, as a scrolling view does each frame.
  auto spare = watched_before_.begin();
  for (std::size_t i = 0; i < watched_.size(); ++i) {
    Watched& watched = watched_[i];
    if (watched.part.empty()) {
      continue;
    }
    if (watched.copy.empty()) {
      watched.changed.add(watched.part);
      spare = std::find_if(spare, watched_before_.end(),
                           [](const Watched& old) { return !old.copy.empty(); });
      if (spare != watched_before_.end()) {
        watched.copy.swap(spare->copy);
      }
    }
    compare(views_[i].view, watched);
  }
  watched_before_.clear();
}

void ViewWatcher::compare(const View& view, Watched& watched) {
  const Rect part = watched.part;
  const std::size_t size = row_bytes(part.w, view.format());
  const std::size_t pixel = bytes_per_pixel(view.format());
  const bool is_new = !watched.changed.empty();
  watched.copy.resize(size * part.h);
  for (int y = 0; y < part.h; ++y) {
    const std::byte* row = address(view, {part.x, part.y + y});
    std::byte* copy = &watched.copy[y * size];
    if (is_new) {
      std::memcpy(copy, row, size);
    } else if (std::memcmp(row, copy, size) != 0) {
      const auto [begin, end] = differing_bytes(row, copy, size);
      std::memcpy(copy + begin, row + begin, end - begin);
      const auto first = static_cast<int>(begin / pixel);
      const auto last = static_cast<int>((end - 1) / pixel);
      watched.changed.add({part.x + first, part.y + y, last - first + 1, 1});
    }
  }
}

}  // namespace softblit::detail
