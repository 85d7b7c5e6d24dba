// The softblit command.
#include <exception>
#include <iostream>
#include <variant>

#include "arguments.hpp"
#include "io/errors.hpp"
#include "terminal.hpp"

namespace softblit::tool {
namespace {

ExitStatus run(const Answer& answer) {
  std::cout << answer.text;
  return exit_ok;
}

template <class Char>
int run_program(int count, Char** values) {
  const Utf8Terminal terminal;
  try {
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
      arguments.push_back(detail::utf8(values[i]));
    }
    const ExitStatus status =
        std::visit([](const auto& request) { return run(request); }, parse_arguments(arguments));
    if (!std::cout.flush()) {
      detail::throw_errno("standard output: cannot write");
    }
    return status;
  } catch (const std::exception& error) {
    print_error(error.what());
    return exit_error;
  }
}

}  // namespace
}  // namespace softblit::tool

#ifdef _WIN32
int wmain(int count, wchar_t** values) {
#else
int main(int count, char** values) {
#endif
  return softblit::tool::run_program(count, values);
}
