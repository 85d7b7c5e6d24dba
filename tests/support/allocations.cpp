#include "allocations.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

#include <softblit/core/error.hpp>

namespace {
std::atomic<std::size_t> allocations = 0;
std::atomic<std::ptrdiff_t> live_blocks = 0;
/// The allocation of this number fails.
std::atomic<std::size_t> doomed = SIZE_MAX;
}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  if (allocations++ == doomed) {
    return nullptr;
  }
  ++live_blocks;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  return memory != nullptr ? memory : throw std::bad_alloc();
}

// Where GCC inlines these, it takes the call to free for a mistake.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  live_blocks -= memory != nullptr ? 1 : 0;
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}

namespace softblit::test {

std::size_t allocations_during(const std::function<void()>& body) {
  const std::size_t before = allocations;
  body();
  return allocations - before;
}

void stop_failing_allocations() {
  doomed = SIZE_MAX;
}

int fail_each_allocation(const std::function<void()>& body) {
  // What lives as long as the program is made on the first run.
  body();
  const auto count = static_cast<int>(allocations_during(body));
  for (int failing = 0; failing < count; ++failing) {
    const std::ptrdiff_t before = live_blocks;
    doomed = allocations + failing;
    try {
      body();
    } catch (const std::bad_alloc&) {
      stop_failing_allocations();
    } catch (const Error&) {
      stop_failing_allocations();
    }
    stop_failing_allocations();
    const std::ptrdiff_t leaked = live_blocks - before;
    REQUIRE_MESSAGE(leaked == 0, "allocation ", failing, " failed");
  }
  return count;
}

}  // namespace softblit::test
