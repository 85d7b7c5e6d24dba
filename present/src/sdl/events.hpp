#pragma once

#include <SDL.h>

#include <optional>

#include <softblit/present/event.hpp>

#include "window/layout.hpp"

namespace softblit::detail {

/// The event that SDL's stands for, if any. A change of size is left to the caller.
std::optional<Event> translate(const SDL_Event& event, Viewport viewport);

}  // namespace softblit::detail
