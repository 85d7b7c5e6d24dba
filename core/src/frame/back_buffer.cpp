#include <softblit/core/back_buffer.hpp>

#include <algorithm>
#include <utility>

#include "frame/changes.hpp"
#include "frame/compositor.hpp"
#include "frame/view_watcher.hpp"

namespace softblit {

using namespace detail;

namespace {

Patches merged(const Region& region) {
  Patches few;
  for (const Patches& tile : region.tiles()) {
    for (const Rect patch : tile.rects()) {
      few.add(patch);
    }
  }
  return few;
}

}  // namespace

class BackBuffer::State {
 public:
  State(Size size, Format format, const RendererOptions& options)
      : surface(size, format), compositor_(options) {}

  std::span<const Rect> update(const DrawList& list) {
    // After an update that threw, nothing that is remembered can be trusted.
    if (std::exchange(unfinished_, true)) {
      commands_ = {};
      views_ = {};
      stale = true;
    }
    const Recording& recording = list.recording();
    const std::span<const Command> commands = compositor_.order(recording);
    const std::span<const Stamp> stamps = recording.stamps().all();
    // What a list reads of the buffer itself depends on all that it has drawn so far.
    const bool reads_itself =
        std::ranges::any_of(stamps, [&](const Stamp& stamp) { return reads(stamp, surface); });

    region_.reset(surface.size());
    if (stale || reads_itself) {
      region_.add(surface.bounds());
    }
    commands_.update(commands, recording.stamps(), region_);
    views_.update(commands, stamps, surface.bounds(), region_);

    const Patches to_wipe = std::exchange(outlined_, shows_damage ? merged(region_) : Patches());
    for (const Patches* outlines : {&to_wipe, &std::as_const(outlined_)}) {
      for (const Rect rect : outlines->rects()) {
        region_.add(rect);
      }
    }
    damage_ = merged(region_);
    region_.join_dense_patches();
    stats = compositor_.draw(surface, {0, 0}, commands, stamps, &region_);
    for (const Rect rect : outlined_.rects()) {
      stroke_rect(surface, rect, {255, 0, 255});
    }
    stale = reads_itself;
    unfinished_ = false;
    return damage_.rects();
  }

  Surface surface;
  FrameStats stats;
  /// The pixels, or what a screen shows, may be other than the last list's.
  bool stale = true;
  bool shows_damage = false;

 private:
  Compositor compositor_;
  CommandChanges commands_;
  ViewWatcher views_;
  Region region_;
  Patches damage_;
  Patches outlined_;
  bool unfinished_ = false;
};

BackBuffer::BackBuffer(Size size, Format format, const RendererOptions& options)
    : state_(std::make_unique<State>(size, format, options)) {}

BackBuffer::BackBuffer(BackBuffer&& other) noexcept = default;
BackBuffer& BackBuffer::operator=(BackBuffer&& other) noexcept = default;
BackBuffer::~BackBuffer() = default;

std::span<const Rect> BackBuffer::update(const DrawList& list) {
  return state_->update(list);
}

const View& BackBuffer::view() const {
  return state_->surface.view();
}

const FrameStats& BackBuffer::stats() const {
  return state_->stats;
}

void BackBuffer::resize(Size size) {
  if (size != view().size()) {
    state_->surface = Surface(size, view().format(), view().palette());
    state_->stale = true;
  }
}

void BackBuffer::set_palette(const Palette& palette) {
  const Palette before = view().palette();
  state_->surface.set_palette(palette);
  state_->stale = state_->stale || view().palette() != before;
}

void BackBuffer::show_damage(bool shown) {
  state_->shows_damage = shown;
}

}  // namespace softblit
