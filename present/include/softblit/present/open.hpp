#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <softblit/present/cell_presenter.hpp>

namespace softblit {

struct PresenterOptions {
  /// Which presenter. If it is empty, the one that SOFTBLIT_PRESENTER names, or else the default.
  std::string name = {};
  /// UTF-8.
  std::string title = "softblit";
  /// The size of the frames.
  Size size = {640, 480};
  /// A window opens this many times as large as the frame, and larger on a high-DPI screen.
  int scale = 1;
  /// If false, the size is fixed, and a window shows frames centred at the largest whole-number
  /// scale that fits. If true, the scale is fixed and the size follows the window's.
  bool follow_window = false;
  /// Borderless, over the whole screen.
  bool fullscreen = false;
  /// Promises that a frame's pixels stay valid until the next is presented, so that a window need
  /// not keep a copy to repaint from.
  bool borrow_frames = false;
};

/// Opens a built-in presenter, by default the platform's window.
/// Throws an Error that says why it cannot, and names those that can.
std::unique_ptr<Presenter> open_presenter(const PresenterOptions& options = {});

/// Likewise for character cells, by default on the platform's terminal or console.
std::unique_ptr<CellPresenter> open_cell_presenter(const PresenterOptions& options = {});

/// The built-in presenters that can open here and now. The last is always "null".
std::vector<std::string_view> available_presenters();

}  // namespace softblit
