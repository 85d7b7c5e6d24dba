#pragma once

#include <softblit/core/back_buffer.hpp>

namespace softblit::detail {

/// Turns draws into one picture, so that they can fade together.
class Layer {
 public:
  /// An empty list to record in, of which only `part` will be kept.
  DrawList& begin(Rect part) {
    buffer_.resize(part.size());
    list_.clear();
    list_.set_offset(Point{} - part.position());
    list_.set_clip(buffer_.view().bounds());
    return list_;
  }

  /// The picture. It is a Sprite so that the list that draws it keeps it alive, and the same Sprite
  /// for as long as the draws are the same, so that nothing is repainted.
  const Sprite& finish() {
    if (!buffer_.update(list_).empty()) {
      picture_ = Sprite(buffer_.view());
    }
    return picture_;
  }

 private:
  DrawList list_;
  BackBuffer buffer_{{}, Format::bgra32_premul, {.threads = 1}};
  Sprite picture_;
};

}  // namespace softblit::detail
