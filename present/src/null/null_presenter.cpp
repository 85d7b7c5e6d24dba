#include <softblit/present/null_presenter.hpp>

#include "presenter/copy_damage.hpp"
#include "presenter/time.hpp"

namespace softblit {

void NullPresenter::schedule(Duration time, Event event) {
  script_.emplace(time, std::move(event));
}

void NullPresenter::show(const View& frame, std::span<const Rect> damage) {
  detail::copy_damage(screen_, frame, damage);
}

void NullPresenter::collect(Duration timeout) {
  const Duration next_event = script_.empty() ? forever : script_.begin()->first;
  const Duration wake = std::min(detail::deadline_after(now_, timeout), next_event);
  if (wake == forever) {
    post(Close{});
    return;
  }
  now_ = std::max(now_, wake);
  while (!script_.empty() && script_.begin()->first <= now_) {
    Event event = std::move(script_.extract(script_.begin()).mapped());
    if (const auto* resize = event.as<Resize>()) {
      size_ = resize->size;
    }
    post(std::move(event));
  }
}

}  // namespace softblit
