#include <softblit/present/widgets.hpp>

namespace softblit {

void Label::draw(DrawList& list) const {
  const auto [w, h] = size();
  const Align across = options_.align;
  const VerticalAlign down = options_.vertical_align;
  const Point anchor = {across == Align::left     ? 0
                        : across == Align::center ? w / 2
                                                  : w,
                        down == VerticalAlign::top      ? 0
                        : down == VerticalAlign::middle ? h / 2
                                                        : h};
  list.draw_text(anchor, options_.text,
                 {.font = options_.font,
                  .color = options_.color,
                  .align = across,
                  .vertical_align = down,
                  .wrap_width = options_.wrap ? w : 0});
}

}  // namespace softblit
