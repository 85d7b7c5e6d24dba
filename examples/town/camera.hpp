// From the town's pixels to the screen's.
#pragma once

#include <algorithm>

#include "art/colors.hpp"

namespace town {

inline constexpr Size town_size = {576, 384};

/// A list's z sorts the town by depth: whatever stands on the ground has the y of its foot.
enum Depth : int { ground_z = -1000, flat_z, air_z = 1000, glow_z, name_z, speech_z, interface_z };

class Camera {
 public:
  Camera(Size screen, Point middle)
      : zoom_(std::max({(screen.h + 120) / 240, (screen.w + town_size.w - 1) / town_size.w,
                        (screen.h + town_size.h - 1) / town_size.h})),
        view_{0, 0, (screen.w + zoom_ - 1) / zoom_, (screen.h + zoom_ - 1) / zoom_} {
    move_to(middle - Point{view_.w / 2, view_.h / 2});
  }

  /// How many of the screen's pixels one of the town's is wide.
  int zoom() const { return zoom_; }

  /// The part of the town that shows.
  Rect view() const { return view_; }

  Point on_screen(Point at) const { return {(at.x - view_.x) * zoom_, (at.y - view_.y) * zoom_}; }

  /// Scrolls no further than keeps `at` in the middle third of the screen.
  void follow(Point at) {
    move_to({std::clamp(view_.x, at.x - view_.w * 2 / 3, at.x - view_.w / 3),
             std::clamp(view_.y, at.y - view_.h * 2 / 3, at.y - view_.h / 3)});
  }

 private:
  void move_to(Point corner) {
    view_.x = std::clamp(corner.x, 0, town_size.w - view_.w);
    view_.y = std::clamp(corner.y, 0, town_size.h - view_.h);
  }

  int zoom_;
  Rect view_;
};

}  // namespace town
