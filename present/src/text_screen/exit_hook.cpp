#include "text_screen/exit_hook.hpp"

#include <atomic>
#include <cstdlib>
#include <exception>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

// Global, because neither kind of handler is given any context.
std::atomic<void (*)()> hook = nullptr;
std::terminate_handler earlier_terminate = nullptr;

void call_hook() {
  if (void (*const give_back)() = hook) {
    give_back();
  }
}

void on_terminate() {
  call_hook();
  earlier_terminate();
}

}  // namespace

void ExitHook::check_free() {
  if (hook != nullptr) {
    throw Error("it is already open");
  }
}

ExitHook::ExitHook(void (*give_back)()) {
  check_free();
  [[maybe_unused]] static const int registered_once = std::atexit(call_hook);
  hook = give_back;
  earlier_terminate = std::set_terminate(on_terminate);
}

ExitHook::~ExitHook() {
  // A handler that the program has set since then stays.
  if (std::get_terminate() == on_terminate) {
    std::set_terminate(earlier_terminate);
  }
  hook = nullptr;
}

}  // namespace softblit::detail
