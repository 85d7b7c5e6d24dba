// <windows.h>, and the few things that all the Windows code needs around it.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

#include <softblit/core/error.hpp>
#include <softblit/present/presenter.hpp>

namespace softblit::detail {

/// Owns a handle that `release` frees.
template <auto release>
struct Release {
  template <class Pointer>
  void operator()(Pointer handle) const {
    release(handle);
  }
};
template <class Handle, auto release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Release<release>>;

using KernelHandle = Owned<HANDLE, CloseHandle>;

/// Throws an Error of `what`, followed by the system's words for GetLastError.
[[noreturn]] void throw_last_error(const std::string& what);

std::wstring to_utf16(std::string_view utf8);
std::string to_utf8(std::wstring_view utf16);

/// Times waits to well under the system's 15.6 ms tick, where Windows can.
class WaitTimer {
 public:
  WaitTimer();

  /// A handle that is signalled when `timeout` has passed.
  HANDLE start(Duration timeout);

 private:
  KernelHandle timer_;
};

}  // namespace softblit::detail
