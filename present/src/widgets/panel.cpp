#include <softblit/present/widgets.hpp>

#include "widgets/coordinates.hpp"
#include "widgets/mouse.hpp"

namespace softblit {

void Skin::draw(DrawList& list, Rect area) const {
  if (color.a > 0) {
    list.fill_rounded_rect(area, radius, color);
  }
  list.blit_nine_slice(area, slices, image);
  if (border.a > 0) {
    list.stroke_rounded_rect(area, radius, border);
  }
}

Panel::Panel(Rect area, Options options) : Widget(area), options_(std::move(options)) {
  set_raise_on_press(options_.draggable);
}

void Panel::draw(DrawList& list) const {
  options_.skin.draw(list, bounds());
}

bool Panel::handle(const Event& event) {
  if (!captured() || detail::as_left<MouseUp>(event) != nullptr) {
    grip_.reset();
  }
  if (const auto* press = detail::as_left<MouseDown>(event); press && options_.draggable) {
    grip_ = press->at;
  } else if (const auto* move = event.as<MouseMove>(); move && grip_) {
    // One that is larger than its parent keeps covering it.
    const auto dragged = [](std::int64_t position, std::int64_t mouse, int grip,
                            std::int64_t room) {
      return detail::nearest_int(std::clamp(position + mouse - grip,
                                            std::min<std::int64_t>(room, 0),
                                            std::max<std::int64_t>(room, 0)));
    };
    const Size outer = parent()->size();
    set_position({dragged(area().x, move->at.x, grip_->x, std::int64_t{outer.w} - area().w),
                  dragged(area().y, move->at.y, grip_->y, std::int64_t{outer.h} - area().h)});
  }
  return detail::is_mouse_event(event);
}

}  // namespace softblit
