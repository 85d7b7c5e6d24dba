#pragma once

#include <bitset>

#include <softblit/present/widget.hpp>

namespace softblit {

/// The root of all widgets. Give it each event, the passing time, and a list to draw in.
/// Use it from one thread at a time.
class WidgetTree final : public Group {
 public:
  /// `size` is the frame's. It follows Resize events.
  explicit WidgetTree(Size size) : Group({0, 0, size.w, size.h}) {}

  /// Returns whether the widgets took the event. If not, it is the game's. Whoever got a press
  /// also gets its release, and events that are not input are never taken.
  bool dispatch(const Event& event);

  /// Moves every transition and animation on. A time that is not positive does nothing.
  void advance(double seconds);

  /// Records every visible widget, in the list's present placement.
  void record(DrawList& list);

  /// Whether passing time would change anything, so that an idle program can sleep.
  bool animating() const;

  /// The widget that has the keyboard, and the modal one that is in charge. Either may be null.
  Widget* focused_widget() const;
  Widget* modal_widget() const;

 private:
  friend Widget;
  class Busy;

  /// The modal widget in charge, or else the tree.
  Widget& input_scope() const;
  const Widget* hovered_widget() const;

  bool dispatch_key(const KeyDown& key);
  bool offer_to_focus(const Event& event);
  bool move_focus(bool backwards);

  bool dispatch_press(const MouseDown& press);
  bool dispatch_mouse(const Event& event, Point at);
  bool offer_to_widgets_at(Point at, const Event& event);
  /// With the mouse's position turned into the widget's coordinates.
  static bool offer_mouse(Widget& widget, Event event);

  /// Calls `visit` for each present widget, from front to back, until that returns true.
  static Widget* find_frontmost(const Widget& root, const auto& visit);
  /// The same for those under `at`, which is in the coordinates of `root`'s parent.
  static Widget* find_under(const Widget& root, Point at, const auto& visit);
  /// Calls `visit` for each open widget, parents first.
  static void for_each_open(const Widget& root, const auto& visit);
  static void list_tab_stops(const Widget& root, std::vector<Widget*>& stops);

  std::optional<Point> mouse_;
  std::bitset<256> buttons_;
  /// Whether the buttons that are down were pressed on the widgets, or on the game.
  bool took_press_ = false;
  WidgetRef<Widget> capture_;
  std::bitset<256> taken_keys_;

  /// How many calls are running handlers. Nothing is freed until none is.
  int busy_ = 0;
  /// Keeps the memory for the lists of widgets whose handlers are about to run.
  std::vector<Widget*> spare_list_;
};

}  // namespace softblit
