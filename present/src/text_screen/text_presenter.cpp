#include "text_screen/text_presenter.hpp"

#include <utility>

#include "cells/blank.hpp"

namespace softblit::detail {

TextPresenter::TextPresenter(const PresenterOptions& options, Size grid)
    : fixed_size_(options.follow_window ? std::nullopt : std::optional(options.size)),
      screen_(grid, blank_cell),
      last_frame_(options.borrow_frames) {}

void TextPresenter::resize(Size grid) {
  if (grid == grid_size() || grid.empty()) {
    return;
  }
  const CellGrid earlier = std::exchange(screen_, CellGrid(grid, blank_cell));
  if (half_blocks_) {
    fit_last_frame();
  } else {
    screen_.place({0, 0}, earlier);
  }
  flush(screen_);
  post(Resize{size()});
}

void TextPresenter::post_from_screen(Event event) {
  const auto to_frame = [this](auto& kind) {
    if constexpr (requires { kind.at; }) {
      kind.at = half_blocks_ ? half_blocks_->to_frame(kind.at) : kind.at;
    }
  };
  std::visit(to_frame, static_cast<Event::variant&>(event));
  post(std::move(event));
}

void TextPresenter::show(const View& frame, std::span<const Rect> damage) {
  last_frame_.update(frame, damage);
  if (half_blocks_ && half_blocks_->frame_size() == frame.size()) {
    half_blocks_->draw(screen_, last_frame_.view(), damage);
  } else {
    fit_last_frame();
  }
  flush(screen_);
}

void TextPresenter::show_cells(const CellGrid& screen) {
  half_blocks_.reset();
  screen_ = screen;
  flush(screen_);
}

void TextPresenter::fit_last_frame() {
  const View& frame = last_frame_.view();
  const Rect whole = frame.bounds();
  screen_.fill(screen_.bounds(), blank_cell);
  half_blocks_.emplace(frame.size(), grid_size()).draw(screen_, frame, {&whole, 1});
}

}  // namespace softblit::detail
