#pragma once

#include <string>
#include <string_view>

#include <softblit/core/error.hpp>

namespace softblit::detail {

/// The choice that `name_of` calls `name`. Throws an Error that lists the names if there is none.
template <class Choices, class NameOf>
auto find_by_name(std::string_view kind, std::string_view name, const Choices& choices,
                  NameOf name_of) {
  std::string names;
  for (const auto& choice : choices) {
    if (name_of(choice) == name) {
      return choice;
    }
    names.append(names.empty() ? "" : ", ").append(name_of(choice));
  }
  throw Error("no " + std::string(kind) + " \"" + std::string(name) + "\": choose from " + names);
}

}  // namespace softblit::detail
