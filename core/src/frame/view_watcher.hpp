#pragma once

#include <span>
#include <vector>

#include "frame/stamp_table.hpp"
#include "frame/tiles.hpp"

namespace softblit::detail {

/// Keeps a copy of the borrowed pixels that a frame reads, to find which the next frame changed.
class ViewWatcher {
 public:
  /// Adds to `region` where the commands read pixels that have changed, and copies them again.
  void update(std::span<const Command> commands, std::span<const Stamp> stamps, Rect frame,
              Region& region);

 private:
  struct Watched {
    /// The part of the view that is read.
    Rect part;
    std::vector<std::byte> copy;
    /// In the view's coordinates.
    Patches changed;
  };

  /// Numbers the views, and finds the part of each that is read. Returns whether there are any.
  bool list_views(std::span<const Command> commands, std::span<const Stamp> stamps, Rect frame);
  void compare_views();
  static void compare(const View& view, Watched& watched);

  /// Each view once, as a stamp that has nothing else, with an entry of `watched_` for each.
  StampTable views_;
  StampTable views_before_;
  std::vector<Watched> watched_;
  std::vector<Watched> watched_before_;
  /// The number of each stamp's view, if it has one.
  std::vector<std::uint32_t> view_numbers_;
};

}  // namespace softblit::detail
