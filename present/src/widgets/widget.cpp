#include <softblit/present/widget.hpp>

#include <algorithm>

#include <softblit/core/error.hpp>
#include <softblit/present/widget_tree.hpp>

#include "widgets/layer.hpp"
#include "widgets/tween.hpp"

namespace softblit {

Widget::Widget(Rect area) : area_(area), open_(std::make_shared<char>()) {}

Widget::~Widget() {
  // The children's destructors may look at their ancestors.
  close();
  while (!children_.empty()) {
    const std::unique_ptr<Widget> child = std::move(children_.back());
    children_.pop_back();
    child->parent_ = nullptr;
  }
}

Widget& Widget::adopt(std::unique_ptr<Widget> child) {
  if (child == nullptr) {
    throw Error("Widget::add: the child is null");
  }
  Widget& added = *children_.emplace_back(std::move(child));
  added.parent_ = this;
  added.birth_order_ = children_added_++;
  if (closed()) {
    added.close();
  } else if (added.modal_) {
    added.set_modal(true);
  } else if (Widget* wanted = std::exchange(added.focus_, {}).get()) {
    wanted->focus();
  }
  return added;
}

void Widget::close() {
  // The tree itself stays, empty.
  if (tree() != this) {
    open_.reset();
  }
  for (const std::unique_ptr<Widget>& child : children_) {
    child->close();
  }
}

void Widget::free_closed() {
  // A destructor may add, raise or close widgets, so each leaves the list before it runs.
  for (std::size_t i = 0; i < children_.size();) {
    if (children_[i]->closed()) {
      const std::unique_ptr<Widget> child = std::move(children_[i]);
      children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(i));
      child->parent_ = nullptr;
    } else {
      children_[i++]->free_closed();
    }
  }
}

std::vector<std::unique_ptr<Widget>>::iterator Widget::place_among_siblings() const {
  return std::ranges::find(parent_->children_, this, &std::unique_ptr<Widget>::get);
}

void Widget::raise() {
  if (parent_ != nullptr) {
    const auto place = place_among_siblings();
    std::rotate(place, place + 1, parent_->children_.end());
  }
}

void Widget::lower() {
  if (parent_ != nullptr) {
    const auto place = place_among_siblings();
    std::rotate(parent_->children_.begin(), place, place + 1);
  }
}

void Widget::set_size(Size size) {
  if (size != area_.size()) {
    area_ = {area_.x, area_.y, size.w, size.h};
    resized();
  }
}

void Widget::set_position(Point position) {
  move_.reset();
  area_ = {position.x, position.y, area_.w, area_.h};
}

void Widget::set_opacity(std::uint8_t opacity) {
  fade_.reset();
  opacity_ = opacity;
}

void Widget::move_to(Point position, Transition how) {
  move_ = std::make_unique<detail::Tween>(area_.position(), position, std::move(how));
}

void Widget::fade_to(std::uint8_t opacity, Transition how) {
  fade_ = std::make_unique<detail::Tween>(Point{opacity_}, Point{opacity}, std::move(how));
}

void Widget::advance(double seconds) {
  if (move_) {
    move_->advance(seconds);
    const Point position = move_->value();
    area_ = {position.x, position.y, area_.w, area_.h};
  }
  if (fade_) {
    fade_->advance(seconds);
    opacity_ = static_cast<std::uint8_t>(std::clamp(fade_->value().x, 0, 255));
  }
  // Both are taken first: what one's handler starts must not be mistaken for the other's end.
  const auto take_if_done = [](std::unique_ptr<detail::Tween>& tween) {
    return tween && tween->done() ? std::move(tween) : nullptr;
  };
  for (const auto& ended : {take_if_done(move_), take_if_done(fade_)}) {
    if (ended && ended->how().then_close) {
      close();
    }
    if (ended && ended->how().on_done) {
      ended->how().on_done();
    }
  }
  if (!closed()) {
    update(seconds);
  }
}

bool Widget::enabled() const {
  return enabled_ && (parent_ == nullptr || parent_->enabled());
}

bool Widget::is_present() const {
  const auto closes = [](const auto& tween) { return tween && tween->how().then_close; };
  return !closed() && visible_ && !closes(move_) && !closes(fade_);
}

bool Widget::is_inside(const Widget& ancestor) const {
  return this == &ancestor || (parent_ != nullptr && parent_->is_inside(ancestor));
}

bool Widget::listens_in(const Widget& scope) const {
  for (const Widget* widget = this; widget != nullptr; widget = widget->parent_) {
    if (!widget->is_present() || !widget->enabled_) {
      return false;
    }
  }
  return is_inside(scope);
}

const WidgetTree* Widget::tree() const {
  return parent_ != nullptr ? parent_->tree() : dynamic_cast<const WidgetTree*>(this);
}

Widget& Widget::focus_scope() {
  return modal_ || parent_ == nullptr ? *this : parent_->focus_scope();
}

void Widget::set_modal(bool modal) {
  // A focus inside this widget moves to the scope that it will then belong to.
  Widget& scope = focus_scope();
  Widget* const inner = scope.focus_.get();
  modal_ = modal;
  if (inner != nullptr && inner->is_inside(*this)) {
    scope.focus_ = {};
    inner->focus();
  }
  for (Widget* widget = this; modal && widget != nullptr; widget = widget->parent_) {
    widget->raise();
  }
}

void Widget::focus() {
  if (!closed()) {
    focus_scope().focus_ = *this;
  }
}

void Widget::blur() {
  if (Widget& scope = focus_scope(); scope.focus_.get() == this) {
    scope.focus_ = {};
  }
}

bool Widget::focused() const {
  // Few widgets get as far as the search for the modal one.
  const bool chosen = const_cast<Widget*>(this)->focus_scope().focus_.get() == this;
  return chosen && tree() != nullptr && tree()->focused_widget() == this;
}

bool Widget::hovered() const {
  const WidgetTree* root = tree();
  return root != nullptr && root->hovered_widget() == this;
}

bool Widget::captured() const {
  const WidgetTree* root = tree();
  return root != nullptr && root->capture_.get() == this && listens_in(root->input_scope());
}

void Widget::paint(DrawList& list) {
  const bool shown = !closed() && visible_ && opacity_ > 0;
  if (!shown || opacity_ == 255) {
    layer_.reset();
  }
  if (!shown) {
    return;
  }
  const DrawList::Scope inside = list.enter(area_);
  const Placement& placement = list.placement();
  if (placement.clip.empty()) {
    return;
  }
  if (opacity_ == 255) {
    paint_opaque(list);
    return;
  }
  if (!layer_) {
    layer_ = std::make_unique<detail::Layer>();
  }
  const Point corner = placement.clip.position() - placement.offset;
  paint_opaque(layer_->begin({corner.x, corner.y, placement.clip.w, placement.clip.h}));
  list.blit(corner, layer_->finish(), {.opacity = opacity_});
}

void Widget::paint_opaque(DrawList& list) {
  {
    const DrawList::Scope own = list.save_placement();
    draw(list);
  }
  for (const std::unique_ptr<Widget>& child : children_) {
    child->paint(list);
  }
}

}  // namespace softblit
