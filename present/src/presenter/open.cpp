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

struct BuiltIn {
  std::string_view name;
  void (*check)();
  std::unique_ptr<Presenter> (*open)(const PresenterOptions&);
};

std::unique_ptr<Presenter> open_null(const PresenterOptions& options) {
  return std::make_unique<NullPresenter>(options.size);
}

constexpr BuiltIn built_ins[] = {
#ifdef _WIN32
    {"gdi", check_gdi, open_gdi},
#endif
    {"null", [] {}, open_null},
};

#ifdef _WIN32
constexpr std::string_view default_window = "gdi";
#else
constexpr std::string_view default_window = "sdl";
#endif

std::string_view chosen_name(const PresenterOptions& options, std::string_view by_default) {
  if (!options.name.empty()) {
    return options.name;
  }
  const char* from_environment = std::getenv("SOFTBLIT_PRESENTER");
  return from_environment != nullptr && *from_environment != '\0' ? from_environment : by_default;
}

std::string join(const std::vector<std::string_view>& names) {
  std::string text;
  for (const std::string_view name : names) {
    text.append(text.empty() ? "" : ", ").append(name);
  }
  return text;
}

}  // namespace

std::unique_ptr<Presenter> open_presenter(const PresenterOptions& options) {
  check_size_and_scale(options.size, options.scale);
  const std::string_view name = chosen_name(options, default_window);
  try {
    const auto* found = std::ranges::find(built_ins, name, &BuiltIn::name);
    if (found == std::end(built_ins)) {
      throw Error("this build has none of that name");
    }
    return found->open(options);
  } catch (const Error& error) {
    throw Error("presenter \"" + printable(name) + "\" cannot open: " + error.what() +
                ". These can: " + join(available_presenters()));
  }
}

std::vector<std::string_view> available_presenters() {
  std::vector<std::string_view> names;
  for (const BuiltIn& built_in : built_ins) {
    try {
      built_in.check();
      names.push_back(built_in.name);
    } catch (const Error&) {
      continue;
    }
  }
  return names;
}

}  // namespace softblit
