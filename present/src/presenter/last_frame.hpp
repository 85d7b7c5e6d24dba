#pragma once

#include "presenter/copy_damage.hpp"

namespace softblit::detail {

/// The latest frame, for a presenter to repaint from: a copy, or else the caller's own pixels.
class LastFrame {
 public:
  explicit LastFrame(bool borrow) : borrow_(borrow) {}

  void update(const View& frame, std::span<const Rect> damage) {
    if (borrow_) {
      borrowed_ = frame;
    } else {
      copy_damage(copy_, frame, damage);
    }
  }

  /// Empty before the first frame.
  const View& view() const { return borrow_ ? borrowed_ : copy_.view(); }

 private:
  bool borrow_;
  View borrowed_;
  Surface copy_;
};

}  // namespace softblit::detail
