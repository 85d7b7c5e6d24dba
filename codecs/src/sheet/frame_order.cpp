#include "sheet/frame_order.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace softblit::detail {
namespace {

constexpr std::string_view digits = "0123456789";

/// A name, cut around the digits that start at some place.
struct Numbered {
  Numbered(std::string_view name, std::size_t start) : before(name.substr(0, start)) {
    name.remove_prefix(before.size());
    number = name.substr(0, name.find_first_not_of(digits));
    after = name.substr(number.size());
  }

  /// Compares as the number does, however long it is.
  std::pair<std::size_t, std::string_view> rank() const {
    const std::size_t zeros = std::min(number.find_first_not_of('0'), number.size());
    return {number.size() - zeros, number.substr(zeros)};
  }

  std::string_view before;
  std::string_view number;
  std::string_view after;
};

}  // namespace

void restore_numbered_order(std::vector<std::string>& names) {
  if (names.size() < 2) {
    return;
  }
  // The number starts with the digits in or after which the first two names part.
  const std::string_view shared(names[0].data(),
                                std::ranges::mismatch(names[0], names[1]).in1 - names[0].begin());
  const std::size_t start = shared.find_last_not_of(digits) + 1;
  const Numbered first(names[0], start);
  const auto is_like_first = [&](const std::string& name) {
    const Numbered other(name, start);
    return other.before == first.before && !other.number.empty() && other.after == first.after;
  };
  if (std::ranges::all_of(names, is_like_first)) {
    std::ranges::stable_sort(names, {},
                             [&](const std::string& name) { return Numbered(name, start).rank(); });
  }
}

}  // namespace softblit::detail
