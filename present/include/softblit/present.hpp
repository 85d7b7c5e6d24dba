// Frames out and input in: presenters, events, loops, character cells and child widgets.
#pragma once

#include <softblit/core.hpp>
#include <softblit/present/cell_grid.hpp>
#include <softblit/present/cell_presenter.hpp>
#include <softblit/present/easing.hpp>
#include <softblit/present/event.hpp>
#include <softblit/present/game_loop.hpp>
#include <softblit/present/loop.hpp>
#include <softblit/present/null_presenter.hpp>
#include <softblit/present/on_demand_loop.hpp>
#include <softblit/present/open.hpp>
#include <softblit/present/presenter.hpp>
#include <softblit/present/widget.hpp>
#include <softblit/present/widget_tree.hpp>
#include <softblit/present/widgets.hpp>

#ifdef _WIN32
#include <softblit/present/win32.hpp>
#endif
