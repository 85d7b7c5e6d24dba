#include <softblit/present/presenter.hpp>

#include "presenter/scope_exit.hpp"
#include "presenter/time.hpp"

namespace softblit {

using namespace detail;

void Presenter::present(const View& frame, std::span<const Rect> damage) {
  const Rect whole = frame.bounds();
  if (last_size_ != frame.size() || last_format_ != frame.format() ||
      last_palette_ != frame.palette()) {
    damage = {&whole, 1};
    last_size_ = frame.size();
    last_format_ = frame.format();
    last_palette_ = frame.palette();
  }

  clipped_damage_.clear();
  for (const Rect area : damage) {
    if (const Rect inside = intersect(area, whole); !inside.empty()) {
      clipped_damage_.push_back(inside);
    }
  }
  if (!clipped_damage_.empty()) {
    show(frame, clipped_damage_);
  }
  if (on_frame) {
    on_frame(frame);
  }
}

std::optional<Event> Presenter::poll() {
  if (!wait(Duration::zero())) {
    return std::nullopt;
  }
  Event event = std::move(events_.front());
  events_.pop_front();
  track(event);
  return event;
}

bool Presenter::wait(Duration timeout) {
  const Duration deadline = deadline_after(now(), timeout);
  while (events_.empty() && !blocked_now_) {
    was_blocked_ = false;
    collect(time_until(now(), deadline));
    // What on_blocked did may have changed how long the caller wants to wait.
    if (was_blocked_ || now() >= deadline) {
      break;
    }
  }
  return !events_.empty();
}

void Presenter::post(Event event) {
  events_.push_back(std::move(event));
}

void Presenter::blocked() {
  if (on_blocked && !blocked_now_) {
    blocked_now_ = was_blocked_ = true;
    const ScopeExit reset([this] { blocked_now_ = false; });
    on_blocked();
  }
}

void Presenter::track(const Event& event) {
  if (const auto* key_down = event.as<KeyDown>()) {
    keys_.set(static_cast<std::size_t>(key_down->key));
  } else if (const auto* key_up = event.as<KeyUp>()) {
    keys_.reset(static_cast<std::size_t>(key_up->key));
  } else if (const auto* move = event.as<MouseMove>()) {
    mouse_ = move->at;
  } else if (const auto* down = event.as<MouseDown>()) {
    mouse_ = down->at;
    buttons_.set(static_cast<std::size_t>(down->button));
  } else if (const auto* up = event.as<MouseUp>()) {
    mouse_ = up->at;
    buttons_.reset(static_cast<std::size_t>(up->button));
  } else if (const auto* wheel = event.as<MouseWheel>()) {
    mouse_ = wheel->at;
  } else if (const auto* visibility = event.as<Visibility>()) {
    visible_ = visibility->visible;
  } else if (const auto* focus = event.as<Focus>()) {
    focused_ = focus->focused;
    if (!focused_) {
      // Their releases will go to another window.
      keys_.reset();
      buttons_.reset();
    }
  }
}

}  // namespace softblit
