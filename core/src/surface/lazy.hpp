#pragma once

#include <atomic>
#include <memory>

namespace softblit::detail {

/// A value that is made when it is first wanted, and takes one pointer until then. Any thread may
/// ask: if several do at once, each makes one and all use the first.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { std::default_delete<T>()(value_.load()); }

  /// `fill` is given a value-initialised T.
  template <class Fill>
  T& get(Fill fill) const {
    T* value = value_.load(std::memory_order_acquire);
    if (value == nullptr) {
      auto made = std::make_unique<T>();
      fill(*made);
      return value_.compare_exchange_strong(value, made.get()) ? *made.release() : *value;
    }
    return *value;
  }

  /// Null if it has not been made.
  const T* peek() const { return value_.load(std::memory_order_acquire); }

 private:
  mutable std::atomic<T*> value_ = nullptr;
};

}  // namespace softblit::detail
