#pragma once

#include <map>

#include <softblit/core/surface.hpp>
#include <softblit/present/cell_presenter.hpp>

namespace softblit {

/// A screen in memory, with a simulated clock and scripted input, for tests.
/// Time passes only in `wait`, and at once. A wait that nothing could ever end gets a Close.
class NullPresenter final : public CellPresenter {
 public:
  /// The pixels that one character cell stands for, so 640x400 is 80x25.
  static constexpr Size cell_size = {8, 16};

  explicit NullPresenter(Size size = {640, 480}) : size_(size) {}

  std::string_view name() const override { return "null"; }
  Size size() const override { return size_; }
  Size grid_size() const override { return {size_.w / cell_size.w, size_.h / cell_size.h}; }
  Duration now() const override { return now_; }

  /// What a screen would show, in the last frame's format: only damage reaches it.
  const View& screen() const { return screen_.view(); }

  /// What a text screen would show.
  const CellGrid& cells() const { return cells_; }

  /// Has `event` happen when the clock reaches `time`. A Resize changes the size.
  void schedule(Duration time, Event event);

  /// Moves the clock on, as slow work would.
  void advance(Duration time) { now_ += time; }

 private:
  void show(const View& frame, std::span<const Rect> damage) override;
  void show_cells(const CellGrid& screen) override { cells_ = screen; }
  void collect(Duration timeout) override;

  Size size_;
  Surface screen_;
  CellGrid cells_;
  Duration now_{};
  std::multimap<Duration, Event> script_;
};

}  // namespace softblit
