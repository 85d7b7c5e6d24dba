// Frames out and input in: presenters, events, loops and character cells.
#pragma once

#include <softblit/core.hpp>
#include <softblit/present/cell_grid.hpp>
#include <softblit/present/cell_presenter.hpp>
#include <softblit/present/event.hpp>
#include <softblit/present/game_loop.hpp>
#include <softblit/present/loop.hpp>
#include <softblit/present/null_presenter.hpp>
#include <softblit/present/on_demand_loop.hpp>
#include <softblit/present/open.hpp>
#include <softblit/present/presenter.hpp>

#ifdef _WIN32
#include <softblit/present/win32.hpp>
#endif
