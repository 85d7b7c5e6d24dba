// Quick hashes, for tables that go on to compare what they find.
#pragma once

#include <bit>
#include <cstdint>

#include <softblit/core/color.hpp>
#include <softblit/core/geometry.hpp>

namespace softblit::detail {

constexpr std::uint64_t hash_word(std::uint64_t number) {
  return number;
}
inline std::uint64_t hash_word(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}
constexpr std::uint64_t hash_word(Point point) {
  return std::bit_cast<std::uint64_t>(point);
}
constexpr std::uint64_t hash_word(Size size) {
  return std::bit_cast<std::uint64_t>(size);
}
constexpr std::uint64_t hash_word(Color color) {
  return std::bit_cast<std::uint32_t>(color);
}

/// Every bit of the values reaches the low bits of the result.
std::uint64_t hash_all(const auto&... values) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  const auto fold = [](std::uint64_t word) { return word ^ word >> 32; };
  std::uint64_t hash = 0;
  ((hash = fold(hash + hash_word(values)) * golden_ratio), ...);
  return hash >> 32;
}

}  // namespace softblit::detail
