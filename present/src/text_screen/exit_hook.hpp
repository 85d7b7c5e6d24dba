#pragma once

namespace softblit::detail {

/// While it lives, a function is called on the ways out of a program that run no destructor: exit,
/// and std::terminate, before that prints the uncaught exception.
class ExitHook {
 public:
  /// Throws as check_free.
  explicit ExitHook(void (*give_back)());
  ExitHook(const ExitHook&) = delete;
  ExitHook& operator=(const ExitHook&) = delete;
  ~ExitHook();

  /// Throws Error if there is one already: a program has only one text screen to take over.
  static void check_free();
};

}  // namespace softblit::detail
