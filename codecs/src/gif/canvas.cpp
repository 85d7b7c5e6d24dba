#include "gif/canvas.hpp"

#include <utility>

#include <softblit/core/blit.hpp>
#include <softblit/core/convert.hpp>

#include "image/pixels.hpp"

namespace softblit::detail {

void GifCanvas::draw(Patch patch) {
  dispose();
  disposal_ = patch.disposal;
  drawn_ = patch.area();
  if (image.empty()) {
    // Before the first patch there was nothing.
    disposal_ = disposal_ == Disposal::restore ? Disposal::clear : disposal_;
    if (drawn_ == Rect{0, 0, size_.w, size_.h}) {
      image = std::move(patch.indices);
      return;
    }
    start(patch);
  }
  if (disposal_ == Disposal::restore) {
    covered_ = Surface(image.sub(drawn_));
  }

  BlitOptions options = {.blend = Blend::copy};
  if (const auto index = clear_index(patch.indices.palette())) {
    options.key = Key::index(*index);
  }
  if (can_keep_indices(patch.indices)) {
    patch.indices.set_palette(image.palette());
  } else {
    leave_indices();
  }
  blit(image, patch.at, patch.indices, options);
}

void GifCanvas::start(const Patch& first) {
  image = Surface(size_, Format::index8, with_clear_entry(first.indices));
  clear(image.bounds());
}

void GifCanvas::dispose() {
  if (disposal_ == Disposal::clear) {
    clear(drawn_);
  } else if (disposal_ == Disposal::restore) {
    blit(image, drawn_.position(), covered_, {.blend = Blend::copy});
  }
}

void GifCanvas::clear(Rect area) {
  const auto index = clear_index(image.palette());
  if (!index) {
    leave_indices();
  }
  fill(image, area, index ? image.palette()[*index] : transparent, Blend::copy);
}

bool GifCanvas::can_keep_indices(const View& indices) const {
  if (image.format() != Format::index8 || image.palette() == indices.palette()) {
    return image.format() == Format::index8;
  }
  const auto used = used_indices(indices);
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (used[i] && indices.palette()[i].a != 0 && indices.palette()[i] != image.palette()[i]) {
      return false;
    }
  }
  return true;
}

void GifCanvas::leave_indices() {
  if (image.format() == Format::index8) {
    image = convert(image, Format::bgra32);
  }
}

}  // namespace softblit::detail
