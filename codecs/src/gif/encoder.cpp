#include "gif/encoder.hpp"

#include <algorithm>
#include <utility>

#include <softblit/core/blit.hpp>
#include <softblit/core/compare.hpp>
#include <softblit/core/convert.hpp>

#include "gif/reduce.hpp"
#include "image/pixels.hpp"
#include "io/errors.hpp"

namespace softblit::detail {

using namespace std::chrono_literals;

GifEncoder::GifEncoder(Output& output, int plays, const SaveOptions& options)
    : blocks_(output), plays_(plays), dither_(options.dither) {
  check_range("plays", plays, 0, 65536);
}

void GifEncoder::add(const View& image, std::chrono::milliseconds delay) {
  check_has_pixels(image);
  check_range("a frame's delay in milliseconds", delay.count(), 0, 655350);
  if (!held_.empty() && image.size() != held_.size()) {
    throw Error("a frame of " + to_text(image.size()) + " follows one of " + to_text(held_.size()));
  }
  Surface next = opaque_or_clear(image);
  if (held_.empty()) {
    screen_ = Surface(next.size(), next.format());
    first_indices_ = has_gif_palette(image) ? Surface(image) : Surface();
  } else {
    write_held(has_alpha(image.format()) ? vanished_area(held_, next) : Rect{});
  }
  held_ = std::move(next);
  held_delay_ = round_delay(delay);
}

void GifEncoder::finish() {
  if (held_.empty()) {
    throw Error("an animation needs at least one frame");
  }
  write_held({});
  blocks_.finish();
}

Centiseconds GifEncoder::round_delay(std::chrono::milliseconds delay) {
  if (delay % Centiseconds(1) == 0ms) {
    return std::chrono::duration_cast<Centiseconds>(delay);
  }
  // Browsers show a frame of less than 20 ms for 100 ms.
  constexpr Centiseconds shortest(2);
  const auto rounded = std::chrono::round<Centiseconds>(delay + owed_);
  owed_ += delay - rounded;
  return std::max(rounded, shortest);
}

void GifEncoder::write_held(Rect vanishing) {
  const bool first = blocks_.global_palette().empty();
  // Readers disagree on what surrounds a small first image, so only a palette's sake crops it.
  const bool whole = first && fits_a_palette(held_);
  Rect area = whole ? held_.bounds() : unite(compare(screen_, held_).bounds, vanishing);
  if (area.empty()) {
    area = {0, 0, 1, 1};
  }
  Surface indices = std::exchange(first_indices_, {});
  if (indices.empty()) {
    indices = patch_between(screen_.sub(area), held_.sub(area), blocks_.global_palette(), dither_);
  }
  // Some readers clear to a colour, or ignore transparency for good, where a frame declares none.
  indices.set_palette(with_clear_entry(indices));
  if (first) {
    blocks_.start(held_.size(), indices.palette(), plays_);
  }
  const Disposal disposal = vanishing.empty() ? Disposal::keep : Disposal::clear;
  blocks_.write(area.position(), indices, disposal, held_delay_);

  screen_ = std::move(held_);
  if (disposal == Disposal::clear) {
    fill(screen_, area, transparent, Blend::copy);
  }
}

void encode_gif(Output& output, const View& image, const SaveOptions& options) {
  if (!has_gif_palette(image)) {
    const ConvertOptions how = {.dither = options.dither};
    return encode_gif(output, convert(opaque_or_clear(image), Format::index8, how), options);
  }
  const Palette palette(covering_colors(image));
  GifBlockWriter blocks(output);
  blocks.start(image.size(), palette, 1);
  blocks.write({0, 0}, View(image.data(), image.size(), image.stride(), image.format(), palette),
               Disposal::keep, {});
  blocks.finish();
}

}  // namespace softblit::detail
