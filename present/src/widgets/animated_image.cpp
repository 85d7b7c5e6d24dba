#include <softblit/present/widgets.hpp>

namespace softblit {

AnimatedImage::AnimatedImage(Rect area, Options options)
    : Group(area), options_(std::move(options)), player_(options_.sheet) {
  player_.play(options_.tag, options_.play);
}

void AnimatedImage::draw(DrawList& list) const {
  const Size frame = oriented(player_.frame().size, options_.blit.orient);
  list.blit_frame({(size().w - frame.w) / 2, (size().h - frame.h) / 2}, player_.frame(),
                  options_.blit);
}

void AnimatedImage::update(double seconds) {
  const bool had_finished = player_.finished();
  player_.advance(std::chrono::duration<double>(seconds));
  if (player_.finished() && !had_finished && options_.on_finished) {
    options_.on_finished();
  }
}

bool AnimatedImage::playing() const {
  // A single frame changes nothing, but somebody may be waiting for its end.
  return !player_.finished() && (player_.tag().frames.size() > 1 || options_.on_finished);
}

}  // namespace softblit
