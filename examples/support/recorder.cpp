#include "recorder.hpp"

#include <fstream>
#include <utility>

namespace example {
namespace {

using namespace softblit;

/// A text screen as it would look in the built-in font.
Surface picture_of(const CellGrid& grid) {
  const auto [w, h] = measure_text("M");
  Surface picture({grid.width() * w, grid.height() * h}, Format::bgrx32);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Cell cell = grid.cell({x, y});
      fill(picture, {x * w, y * h, w, h}, cell.background);
      draw_text(picture, {x * w, y * h}, cell.text(), {.color = cell.foreground});
    }
  }
  return picture;
}

}  // namespace

Recorder::Recorder(std::filesystem::path path) : path_(std::move(path)) {
  if (file_type_for(path_) == FileType::gif) {
    gif_.emplace(path_);
  } else if (!file_type_for(path_) && path_.extension() != ".txt") {
    throw Error("--out: the name must end as an image file's does, such as .png, or in .txt");
  }
}

void Recorder::add(const View& frame, Duration time) {
  const auto now = std::chrono::round<std::chrono::milliseconds>(time);
  delay_ = now - std::exchange(time_, now);
  if (gif_ && !frame_.empty()) {
    gif_->add(frame_, delay_);
  } else if (frame_.size() != frame.size()) {
    frame_ = Surface(frame.size(), Format::bgrx32);
  }
  blit(frame_, {0, 0}, frame, {.blend = Blend::copy});
}

void Recorder::add(const CellGrid& grid, Duration time) {
  text_ = grid.text();
  add(picture_of(grid), time);
}

void Recorder::finish() {
  if (gif_) {
    gif_->add(frame_, delay_);
    gif_->finish();
  } else if (file_type_for(path_)) {
    save_image(path_, frame_);
  } else if (!text_) {
    throw Error("--out: a .txt file is for examples that show character cells");
  } else if (!(std::ofstream(path_, std::ios::binary) << *text_ << std::flush)) {
    throw Error("--out: the file cannot be written");
  }
}

}  // namespace example
