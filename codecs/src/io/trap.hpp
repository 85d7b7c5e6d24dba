#pragma once

#include <csetjmp>
#include <exception>
#include <utility>

namespace softblit::detail {

/// Carries an exception from a callback, past the frames of a C library, to the library's caller.
class Trap {
 public:
  /// In a callback that can report failure: whether `work` got through without throwing.
  template <class Work>
  bool attempt(Work work) noexcept {
    try {
      work();
      return true;
    } catch (...) {
      caught_ = std::current_exception();
      return false;
    }
  }

  /// Throws what a callback threw, if one did.
  void rethrow() {
    if (caught_) {
      std::rethrow_exception(std::exchange(caught_, nullptr));
    }
  }

  /// In a callback that must not return on failure: if `work` throws, so does the enclosing run().
  template <class Work>
  void attempt_or_jump(Work work) {
    if (!attempt(work)) {
      std::longjmp(jump_, 1);
    }
  }

  /// Makes `calls` into the library. A jump leaves them without unwinding, so they must hold
  /// nothing that has a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(jump_) == 0) {
      calls();
    } else {
      rethrow();
    }
  }

 private:
  std::jmp_buf jump_{};
  std::exception_ptr caught_;
};

}  // namespace softblit::detail
