#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include <softblit/core/sheet.hpp>

namespace softblit {

/// What is set here replaces what the tag says. `{.passes = 1}` plays once.
struct PlayOptions {
  std::optional<Direction> direction = {};
  std::optional<int> passes = {};
};

/// Tells which frame of a sheet to show as time goes by. It keeps a copy of the sheet, and never
/// allocates.
class Player {
 public:
  /// Plays every frame. Throws Error if there are none, or if the passes are negative.
  explicit Player(SpriteSheet sheet, const PlayOptions& options = {});

  /// Starts a tag, or the whole sheet for an empty name. If just that is playing or has finished,
  /// nothing changes, so it can be called on every update. Throws Error if there is no such tag.
  void play(std::string_view tag_name, const PlayOptions& options = {});

  /// Goes back to the start of the first pass.
  void restart();

  /// Moves on by any length of time. One that is not positive does nothing.
  void advance(std::chrono::duration<double> elapsed);

  const SheetFrame& frame() const { return sheet_.frames()[frame_index()]; }
  int frame_index() const { return frame_at(step_); }

  /// Whether the last frame of the last pass has had its time. It then stays.
  bool finished() const;

  const SheetTag& tag() const { return *tag_; }
  const SpriteSheet& sheet() const { return sheet_; }

 private:
  bool is_ping_pong() const;
  /// How many steps it takes to come back to the first.
  std::int64_t cycle_steps() const;
  std::int64_t last_step() const;
  int frame_at(std::int64_t step) const;
  std::chrono::milliseconds duration_at(std::int64_t step) const;

  SpriteSheet sheet_;
  const SheetTag* tag_ = nullptr;
  Direction direction_ = Direction::forward;
  int passes_ = 0;
  std::chrono::milliseconds cycle_duration_{};
  /// How many frames have been shown before this one, and for how long this one has.
  std::int64_t step_ = 0;
  std::chrono::nanoseconds shown_{};
};

}  // namespace softblit
