#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <softblit/core/renderer.hpp>

#include "frame/occlusion.hpp"
#include "frame/patch_finder.hpp"
#include "sprite/plan.hpp"

namespace softblit::detail {

/// What every thread knows of the frame in hand.
struct Frame {
  const MutView& dst;
  /// Where `dst` lies, in the commands' coordinates.
  Rect window;
  std::span<const Stamp> stamps;
  /// One for each stamp.
  std::span<const Opacity> opacities;
  Culling culling;
};

/// One thread's share of a frame, and the memory that it keeps for the next. Every rectangle here
/// is in the commands' coordinates.
class alignas(64) TilePainter {
 public:
  /// The frame must last until the next call.
  void start(const Frame& frame);

  /// Makes room for a patch with that many commands.
  void reserve(std::size_t commands);

  /// Draws commands one after another, wherever they lie.
  void draw_in_turn(std::span<const Command> commands);

  /// Draws the `chosen` commands on `patch`, which is inside one tile, less what they hide of each
  /// other. With `from_zero`, they are drawn on zeroed pixels.
  void paint(Rect patch, std::span<const Command> commands, std::span<const std::uint32_t> chosen,
             bool from_zero);

  /// The same for some patches of `tile`. They and it are in the destination's coordinates.
  void repaint(Rect tile, std::span<const Rect> patches, std::span<const Command> commands,
               std::span<const std::uint32_t> chosen, bool from_zero);

  std::uint64_t pixels_drawn() const { return drawn_; }
  std::uint64_t pixels_culled() const { return culled_; }

 private:
  struct Hit {
    std::uint32_t command;
    PatchFinder::Set patches;
  };

  /// Leaves at the end of `pieces` only what shows.
  std::span<Command> cull(Rect patch, std::span<Command> pieces);
  /// `area` is inside the command's own and the frame's.
  void draw(const Command& command, Rect area);
  void draw_by_verb(const Command& command, Rect area) const;
  void make_plan(const Command& command);
  Rect in_dst(Rect area) const;

  const Frame* frame_ = nullptr;
  std::uint64_t drawn_ = 0;
  std::uint64_t culled_ = 0;
  /// The commands of the patch in hand, cut down to it.
  std::vector<Command> pieces_;
  std::vector<Hit> hits_;
  std::vector<std::uint32_t> on_patch_;
  Occlusion occlusion_;

  /// Recent plans, each in the place that its stamp's number picks, with its stamp and tint.
  static constexpr std::size_t plan_count = 128;
  std::array<std::uint64_t, plan_count> planned_;
  std::array<std::optional<SpritePlan>, plan_count> plans_;
};

}  // namespace softblit::detail
