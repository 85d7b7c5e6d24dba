#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace softblit {

/// Sends each palette index to another, for team colours or light levels within one palette.
/// Immutable, and cheap to copy and compare.
class IndexMap {
 public:
  /// Leaves every index as it is.
  IndexMap() = default;

  /// Index i becomes `targets[i]`, and those beyond stay. Throws Error if there are more than 256.
  explicit IndexMap(std::span<const std::uint8_t> targets);

  bool empty() const { return targets_ == nullptr; }
  std::uint8_t operator[](std::uint8_t index) const { return empty() ? index : data()[index]; }

  /// All 256 targets, or null if the map is empty.
  const std::uint8_t* data() const { return empty() ? nullptr : targets_->data(); }

  bool operator==(const IndexMap& other) const {
    return targets_ == other.targets_ ||
           (targets_ && other.targets_ && *targets_ == *other.targets_);
  }

 private:
  std::shared_ptr<const std::array<std::uint8_t, 256>> targets_;
};

}  // namespace softblit
