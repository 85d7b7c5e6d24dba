// Random frames of every verb, which can be drawn at once or recorded.
#pragma once

#include <functional>
#include <vector>

#include "support/pictures.hpp"

namespace softblit::test {

/// One call of a verb.
struct Step {
  /// Draws it moved by an offset.
  std::function<void(const MutView&, Point offset)> draw;
  std::function<void(DrawList&)> record;
  Placement placement = {};
};

/// Makes steps for a frame of one size, and owns the art that they draw.
class StepMaker {
 public:
  /// Some of the index8 art has `palette`.
  StepMaker(Random& random, Size frame, const Palette& palette);

  Step any();
  std::vector<Step> many(int count);

  /// The surfaces that steps draw as views.
  std::vector<Surface>& pictures() { return pictures_; }

 private:
  Step picture_step(const auto& source);
  Step shape_step();
  BlitOptions blit_options();
  Point point();
  Rect rect();

  Random& random_;
  Size frame_;
  std::vector<Surface> pictures_;
  std::vector<Sprite> sprites_;
  Palette other_palette_;
  IndexMap remap_;
};

/// Makes the calls one by one, in z order.
void draw_steps(const MutView& dst, std::vector<Step> steps);

/// Clears the list first.
void record_steps(DrawList& list, const std::vector<Step>& steps);

/// One colour inside, with a smooth rim and clear corners.
Surface disc(int side, Color color);

}  // namespace softblit::test
