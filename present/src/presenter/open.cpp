#include <softblit/present/open.hpp>

#include <algorithm>
#include <cstdlib>

#include <softblit/core/error.hpp>
#include <softblit/present/null_presenter.hpp>

#include "input/characters.hpp"
#include "presenter/built_in.hpp"
#include "window/layout.hpp"

namespace softblit {
namespace {

using namespace detail;

template <class Kind>
using Opener = std::unique_ptr<Kind> (*)(const PresenterOptions&);

/// It has one of the two openers.
struct BuiltIn {
  std::string_view name;
  void (*check)();
  Opener<Presenter> open_window;
  Opener<CellPresenter> open_cells;
};

std::unique_ptr<CellPresenter> open_null(const PresenterOptions& options) {
  return std::make_unique<NullPresenter>(options.size);
}

constexpr BuiltIn built_ins[] = {
#ifdef SOFTBLIT_HAVE_SDL
    {"sdl", check_sdl, open_sdl, nullptr},
#endif
#ifdef _WIN32
    {"gdi", check_gdi, open_gdi, nullptr},
    {"console", check_console, nullptr, open_console},
#else
    {"terminal", check_terminal, nullptr, open_terminal},
#endif
    {"null", [] {}, nullptr, open_null},
};

#ifdef _WIN32
constexpr std::string_view default_window = "gdi";
constexpr std::string_view default_text_screen = "console";
#else
constexpr std::string_view default_window = "sdl";
constexpr std::string_view default_text_screen = "terminal";
#endif

std::string_view chosen_name(const PresenterOptions& options, std::string_view by_default) {
  if (!options.name.empty()) {
    return options.name;
  }
  const char* from_environment = std::getenv("SOFTBLIT_PRESENTER");
  return from_environment != nullptr && *from_environment != '\0' ? from_environment : by_default;
}

bool can_open(const BuiltIn& built_in) {
  try {
    built_in.check();
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::vector<std::string_view> available(bool cells_only) {
  std::vector<std::string_view> names;
  for (const BuiltIn& built_in : built_ins) {
    if ((!cells_only || built_in.open_cells != nullptr) && can_open(built_in)) {
      names.push_back(built_in.name);
    }
  }
  return names;
}

template <class Kind>
std::unique_ptr<Kind> open_as(const PresenterOptions& options) {
  constexpr bool cells_only = std::is_same_v<Kind, CellPresenter>;
  check_size_and_scale(options.size, options.scale);
  const std::string_view name =
      chosen_name(options, cells_only ? default_text_screen : default_window);
  try {
    const auto* found = std::ranges::find(built_ins, name, &BuiltIn::name);
    if (found == std::end(built_ins)) {
      throw Error("this build has none of that name");
    }
    if (found->open_cells != nullptr) {
      return found->open_cells(options);
    }
    if constexpr (cells_only) {
      throw Error("it does not show character cells");
    } else {
      return found->open_window(options);
    }
  } catch (const Error& error) {
    std::string others;
    for (const std::string_view other : available(cells_only)) {
      others.append(others.empty() ? "" : ", ").append(other);
    }
    throw Error("presenter \"" + plain_text(name) + "\" cannot open: " + error.what() +
                ". These can: " + others);
  }
}

}  // namespace

std::unique_ptr<Presenter> open_presenter(const PresenterOptions& options) {
  return open_as<Presenter>(options);
}

std::unique_ptr<CellPresenter> open_cell_presenter(const PresenterOptions& options) {
  return open_as<CellPresenter>(options);
}

std::vector<std::string_view> available_presenters() {
  return available(false);
}

}  // namespace softblit
