#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <softblit/core/draw_list.hpp>
#include <softblit/present/easing.hpp>
#include <softblit/present/presenter.hpp>

namespace softblit {

class WidgetTree;

namespace detail {
class Layer;
class Tween;
}  // namespace detail

/// Points to a widget until that is closed, and to none afterwards.
template <class Kind>
class WidgetRef {
 public:
  WidgetRef() = default;
  WidgetRef(Kind& widget) : widget_(&widget), open_(widget.open_) {}

  Kind* get() const { return open_.expired() ? nullptr : widget_; }
  Kind* operator->() const { return get(); }
  explicit operator bool() const { return get() != nullptr; }

 private:
  Kind* widget_ = nullptr;
  std::weak_ptr<const void> open_;
};

/// How a widget gets to a new position or opacity.
struct Transition {
  Duration duration = std::chrono::milliseconds(250);
  Easing easing = Easing::out;
  /// How long it waits before it starts.
  Duration delay = {};
  /// Closes the widget at the end. Meanwhile it takes no input, and is not modal.
  bool then_close = false;
  /// Called at the end, unless the transition was replaced or the widget closed before that.
  std::function<void()> on_done = {};
};

/// A small window inside the frame. To make your own, override `draw` and `handle`.
///
/// Its area is in its parent's coordinates. It draws, and gets the mouse, in its own, which count
/// from its top left corner. It and its children are clipped to its area.
class Widget {
 public:
  explicit Widget(Rect area);
  Widget(const Widget&) = delete;
  Widget& operator=(const Widget&) = delete;
  virtual ~Widget();

  /// Each adds a child in front of the others, and owns it: `add<Label>(area, {.text = "Hi"})`.
  template <std::derived_from<Widget> Kind>
  Kind& add(Rect area) {
    return add(std::make_unique<Kind>(area));
  }
  template <std::derived_from<Widget> Kind>
  Kind& add(Rect area, typename Kind::Options options) {
    return add(std::make_unique<Kind>(area, std::move(options)));
  }
  /// Throws Error if `child` is null.
  template <std::derived_from<Widget> Kind>
  Kind& add(std::unique_ptr<Kind> child) {
    return static_cast<Kind&>(adopt(std::move(child)));
  }

  Widget* parent() const { return parent_; }

  /// Ends the widget and its children. The tree frees them when no handler is running, so it is
  /// safe anywhere, in their own handlers too.
  void close();
  bool closed() const { return open_ == nullptr; }

  /// In front of, or behind, all its siblings.
  void raise();
  void lower();

  Rect area() const { return area_; }
  Point position() const { return area_.position(); }
  Size size() const { return area_.size(); }
  /// The area in its own coordinates.
  Rect bounds() const { return {0, 0, area_.w, area_.h}; }
  void set_size(Size size);

  /// Below 255, the widget and its children are drawn as one picture, which is then faded.
  std::uint8_t opacity() const { return opacity_; }

  /// Each of these replaces the transition of the same property, if there is one.
  void set_position(Point position);
  void set_opacity(std::uint8_t opacity);
  void move_to(Point position, Transition how = {});
  void fade_to(std::uint8_t opacity, Transition how = {});

  /// A hidden widget is not drawn and gets no input, and nor do its children. Time passes for them.
  bool visible() const { return visible_; }
  void set_visible(bool visible) { visible_ = visible; }

  /// Whether it and all its ancestors are enabled. If not, it gets no input but stops the mouse.
  bool enabled() const;
  void set_enabled(bool enabled) { enabled_ = enabled; }

  /// While it is visible, the frontmost modal widget and its children get all the input.
  /// To make it modal also raises it and its ancestors.
  void set_modal(bool modal);

  /// Gives it the keyboard, for as long as it is visible and enabled. Behind a modal widget, it
  /// gets it when that has gone.
  void focus();
  /// Gives the keyboard up, if it has it.
  void blur();
  bool focused() const;

  /// Tab goes through the widgets that have a stop: from the lowest, and where stops are equal, in
  /// the order in which siblings were added.
  void set_tab_stop(std::optional<int> stop) { tab_stop_ = stop; }

  /// Whether the mouse is on it, with nothing in between and no other widget holding the mouse.
  bool hovered() const;

  /// Whether it holds the mouse: it took a MouseDown, and gets every mouse event until the buttons
  /// are up.
  bool captured() const;

 protected:
  /// Records the widget's picture, which goes behind its children.
  virtual void draw(DrawList& /*list*/) const {}

  /// Returns whether it takes the event. If not, the event goes on to what is behind the widget,
  /// or for the keyboard to its parent.
  virtual bool handle(const Event& /*event*/) { return false; }

  /// Lets time pass. Return true from `playing` for as long as that changes the picture.
  virtual void update(double /*seconds*/) {}
  virtual bool playing() const { return false; }

  /// Whether the mouse meets the widget at this point of its bounds.
  virtual bool covers(Point /*at*/) const { return true; }

  /// Called after the size has changed.
  virtual void resized() {}

  /// Makes a MouseDown on it, or on any of its children, raise it.
  void set_raise_on_press(bool raises) { raise_on_press_ = raises; }

 private:
  friend WidgetTree;
  template <class Kind>
  friend class WidgetRef;

  Widget& adopt(std::unique_ptr<Widget> child);
  std::vector<std::unique_ptr<Widget>>::iterator place_among_siblings() const;
  const WidgetTree* tree() const;
  /// The nearest modal widget at or above this one, or else the root. Each has a focus of its own.
  Widget& focus_scope();
  bool is_inside(const Widget& ancestor) const;
  /// Whether this widget itself is open, visible and not on its way out.
  bool is_present() const;
  /// Whether it is inside `scope`, enabled, and present along with all its ancestors.
  bool listens_in(const Widget& scope) const;

  void advance(double seconds);
  void paint(DrawList& list);
  void paint_opaque(DrawList& list);
  void free_closed();

  Rect area_;
  std::uint8_t opacity_ = 255;
  bool visible_ = true;
  bool enabled_ = true;
  bool modal_ = false;
  bool raise_on_press_ = false;
  std::optional<int> tab_stop_;

  Widget* parent_ = nullptr;
  /// From back to front.
  std::vector<std::unique_ptr<Widget>> children_;
  /// How many children it has ever had, and how many its parent had before it.
  std::uint64_t children_added_ = 0;
  std::uint64_t birth_order_ = 0;

  /// Null once it is closed, which every WidgetRef notices.
  std::shared_ptr<const void> open_;
  WidgetRef<Widget> focus_;
  std::unique_ptr<detail::Tween> move_;
  std::unique_ptr<detail::Tween> fade_;
  std::unique_ptr<detail::Layer> layer_;
};

/// Holds children that move, fade or hide together. It draws nothing and lets the mouse through.
class Group : public Widget {
 public:
  using Widget::Widget;

 protected:
  bool covers(Point /*at*/) const override { return false; }
};

}  // namespace softblit
