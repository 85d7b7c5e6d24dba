#include <softblit/present/widget_tree.hpp>

#include <algorithm>

#include "widgets/coordinates.hpp"

namespace softblit {
namespace {

/// The mouse's position in an event, or null if it has none.
Point* mouse_position(Event& event) {
  const auto find = [](auto& kind) -> Point* {
    if constexpr (requires { kind.at; }) {
      return &kind.at;
    }
    return nullptr;
  };
  return std::visit(find, static_cast<Event::variant&>(event));
}

/// `at`, which is in the tree's coordinates, in those of `widget`.
Point seen_from(const Widget* widget, Point at) {
  std::int64_t x = at.x;
  std::int64_t y = at.y;
  for (; widget != nullptr; widget = widget->parent()) {
    x -= widget->position().x;
    y -= widget->position().y;
  }
  return {detail::nearest_int(x), detail::nearest_int(y)};
}

}  // namespace

/// Lives while handlers may run. They may change the tree in any way, so the widgets to call are
/// listed first, and none is freed until the last Busy has ended.
class WidgetTree::Busy {
 public:
  explicit Busy(WidgetTree& tree) : widgets(std::move(tree.spare_list_)), tree_(tree) {
    widgets.clear();
    ++tree_.busy_;
  }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  ~Busy() {
    if (tree_.busy_ == 1) {
      tree_.free_closed();
    }
    --tree_.busy_;
    tree_.spare_list_ = std::move(widgets);
  }

  std::vector<Widget*> widgets;

 private:
  WidgetTree& tree_;
};

Widget* WidgetTree::find_frontmost(const Widget& root, const auto& visit) {
  if (!root.is_present()) {
    return nullptr;
  }
  for (auto child = root.children_.rbegin(); child != root.children_.rend(); ++child) {
    if (Widget* found = find_frontmost(**child, visit)) {
      return found;
    }
  }
  Widget& widget = const_cast<Widget&>(root);
  return visit(widget) ? &widget : nullptr;
}

Widget* WidgetTree::find_under(const Widget& root, Point at, const auto& visit) {
  if (!root.area_.contains(at) || !root.is_present()) {
    return nullptr;
  }
  const Point inside = at - root.position();
  for (auto child = root.children_.rbegin(); child != root.children_.rend(); ++child) {
    if (Widget* found = find_under(**child, inside, visit)) {
      return found;
    }
  }
  Widget& widget = const_cast<Widget&>(root);
  return widget.covers(inside) && visit(widget) ? &widget : nullptr;
}

void WidgetTree::for_each_open(const Widget& root, const auto& visit) {
  if (root.closed()) {
    return;
  }
  visit(const_cast<Widget&>(root));
  for (const std::unique_ptr<Widget>& child : root.children_) {
    for_each_open(*child, visit);
  }
}

void WidgetTree::advance(double seconds) {
  Busy busy(*this);
  if (seconds > 0) {
    for_each_open(*this, [&](Widget& widget) { busy.widgets.push_back(&widget); });
  }
  for (Widget* widget : busy.widgets) {
    if (!widget->closed()) {
      widget->advance(seconds);
    }
  }
}

void WidgetTree::record(DrawList& list) {
  const Busy busy(*this);
  paint(list);
}

bool WidgetTree::animating() const {
  bool any = false;
  for_each_open(*this, [&](const Widget& widget) {
    any = any || widget.move_ || widget.fade_ || widget.playing();
  });
  return any;
}

Widget* WidgetTree::modal_widget() const {
  return find_frontmost(*this, [](const Widget& widget) { return widget.modal_; });
}

Widget& WidgetTree::input_scope() const {
  Widget* const modal = modal_widget();
  return modal != nullptr ? *modal : const_cast<WidgetTree&>(*this);
}

Widget* WidgetTree::focused_widget() const {
  const Widget& scope = input_scope();
  Widget* const chosen = scope.focus_.get();
  return chosen != nullptr && chosen->listens_in(scope) ? chosen : nullptr;
}

const Widget* WidgetTree::hovered_widget() const {
  if (!mouse_) {
    return nullptr;
  }
  const Widget& scope = input_scope();
  const bool held = buttons_.any();
  const Widget* const front =
      find_under(*this, *mouse_, [&](const Widget& widget) { return widget.is_inside(scope); });
  return !held || front == capture_.get() ? front : nullptr;
}

bool WidgetTree::dispatch(const Event& event) {
  const Busy busy(*this);
  if (const auto* key = event.as<KeyDown>()) {
    return dispatch_key(*key);
  }
  if (const auto* key = event.as<KeyUp>()) {
    const auto index = static_cast<std::size_t>(key->key);
    const bool was_taken = taken_keys_[index];
    taken_keys_[index] = false;
    if (was_taken) {
      offer_to_focus(event);
    }
    return was_taken;
  }
  if (event.is<TextInput>()) {
    return offer_to_focus(event) || modal_widget() != nullptr;
  }
  if (const auto* press = event.as<MouseDown>()) {
    return dispatch_press(*press);
  }
  if (const auto* release = event.as<MouseUp>()) {
    const bool taken = dispatch_mouse(event, release->at);
    buttons_[static_cast<std::size_t>(release->button)] = false;
    capture_ = buttons_.any() ? capture_ : WidgetRef<Widget>();
    return taken;
  }
  if (const auto* move = event.as<MouseMove>()) {
    return dispatch_mouse(event, move->at);
  }
  if (const auto* wheel = event.as<MouseWheel>()) {
    return dispatch_mouse(event, wheel->at);
  }
  if (const auto* resize = event.as<Resize>()) {
    set_size(resize->size);
  } else if (event == Event(Focus{false})) {
    // The releases will go to another window.
    mouse_.reset();
    buttons_.reset();
    capture_ = {};
    taken_keys_.reset();
  }
  return false;
}

bool WidgetTree::dispatch_key(const KeyDown& key) {
  const bool was_modal = modal_widget() != nullptr;
  bool taken = offer_to_focus(key);
  if (!taken && key.key == KeyCode::tab && !key.modifiers.control && !key.modifiers.alt) {
    taken = move_focus(key.modifiers.shift);
  } else if (!taken && key.key == KeyCode::escape && !was_modal && focused_widget() != nullptr) {
    focused_widget()->blur();
    taken = true;
  }
  taken = taken || was_modal;
  // Once the game has seen a key go down, if only as a repeat, it must see it come up.
  const auto index = static_cast<std::size_t>(key.key);
  taken_keys_[index] = taken && (!key.repeat || taken_keys_[index]);
  return taken;
}

bool WidgetTree::offer_to_focus(const Event& event) {
  Widget& scope = input_scope();
  Widget* const focused = focused_widget();
  for (Widget* widget = focused != nullptr ? focused : &scope;
       widget != nullptr && widget->listens_in(scope); widget = widget->parent_) {
    if (widget->handle(event)) {
      return true;
    }
  }
  return false;
}

void WidgetTree::list_tab_stops(const Widget& root, std::vector<Widget*>& stops) {
  // Raising a widget must not change the order.
  std::vector<Widget*> children;
  for (const std::unique_ptr<Widget>& child : root.children_) {
    if (child->is_present() && child->enabled() && !child->modal_) {
      children.push_back(child.get());
    }
  }
  std::ranges::sort(children, {}, &Widget::birth_order_);
  for (Widget* child : children) {
    if (child->tab_stop_) {
      stops.push_back(child);
    }
    list_tab_stops(*child, stops);
  }
}

bool WidgetTree::move_focus(bool backwards) {
  std::vector<Widget*> stops;
  list_tab_stops(input_scope(), stops);
  if (stops.empty()) {
    return false;
  }
  std::ranges::stable_sort(stops, {}, &Widget::tab_stop_);
  if (backwards) {
    std::ranges::reverse(stops);
  }
  const auto current = std::ranges::find(stops, focused_widget());
  (stops.end() - current > 1 ? current[1] : stops.front())->focus();
  return true;
}

bool WidgetTree::dispatch_press(const MouseDown& press) {
  const auto button = static_cast<std::size_t>(press.button);
  if (buttons_[button]) {
    // Its release was lost.
    buttons_.reset();
  }
  const bool is_first = buttons_.none();
  if (is_first) {
    capture_ = {};
  }
  const bool taken = dispatch_mouse(press, press.at);
  buttons_[button] = true;
  took_press_ = taken;
  if (is_first && !taken) {
    focus_ = {};
  }
  return taken;
}

bool WidgetTree::dispatch_mouse(const Event& event, Point at) {
  mouse_ = at;
  if (buttons_.none()) {
    const bool was_modal = modal_widget() != nullptr;
    return offer_to_widgets_at(at, event) || was_modal;
  }
  if (Widget* holder = capture_.get(); holder != nullptr && holder->captured()) {
    offer_mouse(*holder, event);
  }
  return took_press_;
}

bool WidgetTree::offer_to_widgets_at(Point at, const Event& event) {
  Busy busy(*this);
  const Widget& scope = input_scope();
  find_under(*this, at, [&](Widget& widget) {
    if (widget.is_inside(scope)) {
      busy.widgets.push_back(&widget);
    }
    return false;
  });
  const bool is_press = event.is<MouseDown>();
  // Raising comes first, so that what a handler opens stays in front.
  for (Widget* widget = busy.widgets.empty() ? nullptr : busy.widgets.front();
       is_press && widget != nullptr; widget = widget->parent_) {
    if (widget->raise_on_press_) {
      widget->raise();
    }
  }
  for (Widget* widget : busy.widgets) {
    if (!widget->enabled()) {
      return true;
    }
    if (widget->listens_in(scope) && offer_mouse(*widget, event)) {
      capture_ = is_press ? WidgetRef<Widget>(*widget) : capture_;
      return true;
    }
  }
  return false;
}

bool WidgetTree::offer_mouse(Widget& widget, Event event) {
  Point& at = *mouse_position(event);
  at = seen_from(&widget, at);
  return widget.handle(event);
}

}  // namespace softblit
