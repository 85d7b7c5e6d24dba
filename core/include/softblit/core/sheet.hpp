#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <softblit/core/blit.hpp>

namespace softblit {

namespace detail {
struct SheetData;
}

/// For frames that are given no duration.
inline constexpr std::chrono::milliseconds default_frame_duration{100};
inline constexpr std::chrono::milliseconds max_frame_duration = std::chrono::hours(1);

/// One picture of a sheet. An atlas trims transparent margins, so the sprite may be only a part.
struct SheetFrame {
  Sprite sprite = {};
  /// Where the sprite lies in the whole frame.
  Point offset = {};
  /// Of the whole frame. `SpriteSheet::add_frame` makes an empty one just large enough.
  Size size = {};
  std::chrono::milliseconds duration = default_frame_duration;
  std::string name = {};

  /// Where the sprite goes if the whole frame, turned that way, has its top left corner at `at`.
  Point sprite_position(Point at, Orient orient = Orient::none) const;

  /// The same for `blit_scaled`, if the whole frame is stretched over `to`.
  Rect sprite_area(Rect to, Orient orient = Orient::none) const;
};

/// Draws the whole frame with its top left corner at `at`.
inline void blit_frame(const MutView& dst, Point at, const SheetFrame& frame,
                       const BlitOptions& options = {}) {
  blit(dst, frame.sprite_position(at, options.orient), frame.sprite, options);
}

/// A ping-pong does not repeat the frames at which it turns.
enum class Direction { forward, reverse, ping_pong, ping_pong_reverse };

/// A named animation: some frames of a sheet, and how they are played.
struct SheetTag {
  std::string name = {};
  /// Indices into the sheet. They may repeat.
  std::vector<int> frames = {};
  Direction direction = Direction::forward;
  /// How many times the frames are gone through, or 0 for ever. There and back is two passes.
  int passes = 0;
};

/// The indices from `first` to `last`, both included.
std::vector<int> frame_range(int first, int last);

struct FrameOptions {
  std::chrono::milliseconds duration = default_frame_duration;
  /// Pixels to leave out of the sprite.
  std::optional<Key> key = {};
};

/// Frames, and tags that make animations of them. Cheap to copy: a change to one copy leaves the
/// others as they were. It also ends the life of references into the changed one.
class SpriteSheet {
 public:
  std::span<const SheetFrame> frames() const;
  std::span<const SheetTag> tags() const;

  /// The first of that name, or null.
  const SheetFrame* find_frame(std::string_view name) const;
  const SheetTag* find_tag(std::string_view name) const;

  /// These throw an Error that says what the sheet has, if it has no such frame or tag.
  const SheetFrame& frame(int index) const;
  const SheetFrame& frame_named(std::string_view name) const;
  const SheetTag& tag(std::string_view name) const;

  /// A tag with no name that has every frame, in order.
  const SheetTag& whole() const;

  /// Adds a copy of `image` as the last frame, and returns its index. Throws as add_frame does.
  int append(const View& image, const FrameOptions& options = {});

  /// Returns its index. Throws Error unless its duration is from 1 ms to an hour.
  int add_frame(SheetFrame frame);

  /// Throws Error if it has no frames, a frame that the sheet lacks, or negative passes.
  void add_tag(SheetTag tag);

  /// Sets the passes of `whole`, which start as 0. Throws Error if they are negative.
  void set_passes(int passes);

 private:
  const detail::SheetData& data() const;
  detail::SheetData& data_to_change();

  std::shared_ptr<detail::SheetData> data_;
};

struct GridOptions {
  std::chrono::milliseconds duration = default_frame_duration;
  std::optional<Key> key = {};
  /// The pixels above and to the left of the first cell.
  int margin = 0;
  /// The pixels between cells.
  int spacing = 0;
  /// How many cells to take, if not all.
  std::optional<int> count = {};
};

/// A frame from each whole cell of a grid or a strip, in reading order. None is trimmed.
/// Throws Error if there is no cell, or if there are fewer than `count`.
SpriteSheet cut_grid(const View& image, Size cell, const GridOptions& options = {});

/// `count` frames that lie side by side. Throws Error unless they divide the width evenly.
SpriteSheet cut_strip(const View& image, int count, const FrameOptions& options = {});

}  // namespace softblit
