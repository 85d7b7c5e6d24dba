#pragma once

#include <optional>

#include <softblit/present/open.hpp>

#include "presenter/last_frame.hpp"
#include "text_screen/half_blocks.hpp"

namespace softblit::detail {

/// What the terminal and the console share: frames and grids both become one screen of cells.
class TextPresenter : public CellPresenter {
 public:
  Size size() const final { return fixed_size_.value_or(HalfBlocks::room(grid_size())); }
  Size grid_size() const final { return screen_.size(); }

 protected:
  TextPresenter(const PresenterOptions& options, Size grid);

  /// Makes the real screen show `screen`, which is mostly as it was the last time.
  virtual void flush(const CellGrid& screen) = 0;

  const CellGrid& screen() const { return screen_; }

  /// If `grid` is a new size, fits what is showing to it, flushes, and posts a Resize.
  void resize(Size grid);

  /// Posts an event whose mouse position, if it has one, is in cells.
  void post_from_screen(Event event);

 private:
  void show(const View& frame, std::span<const Rect> damage) final;
  void show_cells(const CellGrid& screen) final;
  void fit_last_frame();

  std::optional<Size> fixed_size_;
  CellGrid screen_;
  LastFrame last_frame_;
  /// Set while the screen shows pixels.
  std::optional<HalfBlocks> half_blocks_;
};

}  // namespace softblit::detail
