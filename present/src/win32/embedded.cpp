#include <softblit/present/win32.hpp>

#include "presenter/scope_exit.hpp"
#include "win32/client_area.hpp"

namespace softblit::win32 {

using namespace detail;

void present(HDC dc, Point at, const View& frame) {
  const Rect whole = frame.bounds();
  present(dc, at, frame, {&whole, 1});
}

void present(HDC dc, Point at, const View& frame, std::span<const Rect> damage) {
  // GDI's coordinates have 28 bits, so nothing further out could show.
  constexpr int reach = 1 << 27;
  if (!Rect{-reach, -reach, 2 * reach, 2 * reach}.contains(at)) {
    return;
  }
  DibWriter writer;
  for (const Rect area : damage) {
    if (const Rect inside = intersect(area, frame.bounds()); !inside.empty()) {
      writer.write(dc, {.origin = at}, frame, {&inside, 1});
    }
  }
}

EmbeddedPresenter::EmbeddedPresenter(HWND window, const EmbedOptions& options) {
  if (!IsWindow(window)) {
    throw Error("the HWND to present in is not a window");
  }
  client_ =
      std::make_unique<ClientArea>(window, options.size, options.scale, options.borrow_frames);
}

EmbeddedPresenter::~EmbeddedPresenter() = default;

Size EmbeddedPresenter::size() const {
  return client_->size();
}

std::optional<Event> EmbeddedPresenter::translate(unsigned message, std::uintptr_t wparam,
                                                  std::intptr_t lparam) {
  std::optional<Event> event = client_->translate(message, wparam, lparam);
  if (event) {
    track(*event);
  }
  return event;
}

void EmbeddedPresenter::paint(HDC dc) {
  client_->paint(dc);
}

void EmbeddedPresenter::show(const View& frame, std::span<const Rect> damage) {
  HDC dc = GetDC(client_->window());
  const ScopeExit release([&] { ReleaseDC(client_->window(), dc); });
  client_->show(dc, frame, damage);
}

void EmbeddedPresenter::collect(Duration timeout) {
  if (timeout > Duration::zero()) {
    throw Error("an embedded presenter cannot wait: its host owns the message loop");
  }
}

}  // namespace softblit::win32
