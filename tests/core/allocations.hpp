#pragma once

#include <cstddef>
#include <functional>

namespace softblit::test {

/// How many times `body` calls operator new, on any thread.
std::size_t allocations_during(const std::function<void()>& body);

}  // namespace softblit::test
