#include <softblit/present/open.hpp>

#include <cstdlib>

#include <softblit/core/error.hpp>
#include <softblit/present/null_presenter.hpp>

namespace softblit {

std::unique_ptr<Presenter> open_presenter(const PresenterOptions& options) {
  const char* from_environment = std::getenv("SOFTBLIT_PRESENTER");
  const std::string name =
      options.name.empty() && from_environment != nullptr ? from_environment : options.name;
  if (name != "null") {
    throw Error("this build has no " + (name.empty() ? "window" : name) + " presenter; try null");
  }
  return std::make_unique<NullPresenter>(options.size);
}

std::vector<std::string_view> available_presenters() {
  return {"null"};
}

}  // namespace softblit
