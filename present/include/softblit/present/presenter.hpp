#pragma once

#include <bitset>
#include <chrono>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <softblit/core/view.hpp>
#include <softblit/present/event.hpp>

namespace softblit {

using Duration = std::chrono::nanoseconds;

/// A timeout that never ends. The parentheses keep out the `max` of <windows.h>.
inline constexpr Duration forever = (Duration::max)();  // NOLINT(readability-redundant-parentheses)

/// Shows finished frames and reports input. Use it from the thread that made it.
/// To write your own, implement name, size, show and collect.
class Presenter {
 public:
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  virtual ~Presenter() = default;

  /// Such as "gdi".
  virtual std::string_view name() const = 0;

  /// The size that frames should have. A Resize event tells when it changes.
  virtual Size size() const = 0;

  /// Shows `frame`, in any format, of which only `damage` has changed since the last call.
  /// The first frame is shown whole, as is one with a new size, format or palette.
  void present(const View& frame, std::span<const Rect> damage);
  void present(const View& frame, Rect damage) { present(frame, {&damage, 1}); }
  void present(const View& frame) { present(frame, frame.bounds()); }

  /// The next event, if there is one. It does not wait.
  std::optional<Event> poll();

  /// Sleeps until there is an event to poll or `timeout` has passed. True if there is an event.
  bool wait(Duration timeout = forever);

  /// Adds an event to those waiting to be polled.
  void post(Event event);

  /// The state of the input, after the events polled so far.
  bool held(KeyCode key) const { return keys_[static_cast<std::size_t>(key)]; }
  bool held(MouseButton button) const { return buttons_[static_cast<std::size_t>(button)]; }
  Point mouse() const { return mouse_; }
  bool focused() const { return focused_; }
  bool visible() const { return visible_; }

  /// The time since the presenter opened, on the clock that `wait` and the loops go by.
  virtual Duration now() const { return std::chrono::steady_clock::now() - opened_; }

  /// These do nothing where there is no title or no window. The title is UTF-8.
  virtual void set_title(std::string_view /*title*/) {}
  virtual void set_fullscreen(bool /*fullscreen*/) {}

  /// Called with each frame, once it has been presented.
  std::function<void(const View& frame)> on_frame;

  /// Called many times a second while the system keeps `poll` or `wait` from returning, as Windows
  /// does while the user drags a window. It may poll and present. The loops set it themselves.
  std::function<void()> on_blocked;

 protected:
  Presenter() = default;

  /// Puts those parts of `frame` on the screen. There is at least one, and each is inside the frame
  /// and not empty. They may overlap.
  virtual void show(const View& frame, std::span<const Rect> damage) = 0;

  /// Posts whatever input has come, first waiting up to `timeout` for some. It may return early.
  virtual void collect(Duration timeout) = 0;

  /// Has the next frame shown whole.
  void forget_frame() { last_size_.reset(); }

  /// For `collect` to call while it cannot return. It is not entered again meanwhile.
  void blocked();

  /// Brings the state of the input up to date, for an event that does not go through `poll`.
  void track(const Event& event);

 private:
  std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();

  std::optional<Size> last_size_;
  Format last_format_ = Format::bgrx32;
  Palette last_palette_;
  std::vector<Rect> clipped_damage_;

  std::deque<Event> events_;
  bool blocked_now_ = false;
  bool was_blocked_ = false;

  std::bitset<256> keys_;
  std::bitset<256> buttons_;
  Point mouse_;
  bool focused_ = true;
  bool visible_ = true;
};

}  // namespace softblit
