// Watches operator new. A test program that uses this also compiles allocations.cpp.
#pragma once

#include <cstddef>
#include <functional>

namespace softblit::test {

/// How many times `body` calls operator new, on any thread.
std::size_t allocations_during(const std::function<void()>& body);

/// Runs `body` with its first allocation failing, then with its second, and so on until it gets
/// through. Each failure must end in an exception or be overcome, and must leak nothing.
/// Returns how many there were.
int fail_each_allocation(const std::function<void()>& body);

/// Lets every allocation succeed again, for a `body` that goes on to check something.
void stop_failing_allocations();

}  // namespace softblit::test
