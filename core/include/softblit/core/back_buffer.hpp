#pragma once

#include <memory>
#include <span>

#include <softblit/core/renderer.hpp>

namespace softblit {

/// A frame that repaints only what changed. It owns its pixels, so nothing else can draw on them.
class BackBuffer {
 public:
  /// Zeroed pixels. Throws Error as Surface and Renderer do.
  BackBuffer(Size size, Format format, const RendererOptions& options = {});
  BackBuffer(BackBuffer&& other) noexcept;
  BackBuffer& operator=(BackBuffer&& other) noexcept;
  ~BackBuffer();

  /// Makes the pixels those of `list` drawn on zeroed ones. Returns the damage: at most 32
  /// rectangles that do not overlap and that hold every change, valid until the next update.
  ///
  /// To notice changes to the pixels of a View, it keeps a copy of the part that is drawn and
  /// compares them on each update. A Sprite needs neither.
  std::span<const Rect> update(const DrawList& list);

  const View& view() const;
  Size size() const { return view().size(); }

  /// Of the last update.
  const FrameStats& stats() const;

  /// If the size is another: zeroes the pixels, and the next update repaints them all.
  void resize(Size size);

  /// For index8. If the colours are others, the next update repaints everything in them.
  void set_palette(const Palette& palette);

  /// For finding needless repaints: each update also outlines what it repainted.
  void show_damage(bool shown);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace softblit
