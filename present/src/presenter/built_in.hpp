// The built-in presenters, as open_presenter knows them. A build has only some.
#pragma once

#include <softblit/present/open.hpp>

namespace softblit::detail {

/// Each `check` throws an Error that gives the reason if its presenter could not open now.
void check_gdi();
std::unique_ptr<Presenter> open_gdi(const PresenterOptions& options);

void check_console();
std::unique_ptr<CellPresenter> open_console(const PresenterOptions& options);

void check_sdl();
std::unique_ptr<Presenter> open_sdl(const PresenterOptions& options);

void check_terminal();
std::unique_ptr<CellPresenter> open_terminal(const PresenterOptions& options);

}  // namespace softblit::detail
