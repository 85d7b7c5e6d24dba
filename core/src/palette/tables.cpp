#include "palette/tables.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <string_view>

#include "simd/kernels.hpp"

namespace softblit::detail {
namespace {

std::uint64_t sort_key(Color color, std::size_t index) {
  return std::uint64_t{std::rotl(pack(color), 8)} << 8 | index;
}

}  // namespace

PaletteTables::PaletteTables(std::span<const Color> colors)
    : size_(colors.size()),
      hash_(std::hash<std::string_view>()(
          {reinterpret_cast<const char*>(colors.data()), colors.size_bytes()})) {
  std::ranges::copy(colors, colors_.begin());
  std::ranges::transform(colors_, straight_.begin(), pack);
  std::ranges::transform(colors_, premultiplied_.begin(), premultiply);
  for (std::size_t index = 0; index < size_; ++index) {
    sorted_[index] = sort_key(colors[index], index);
    if (colors[index].a != 255) {
      const bool only_clear = ++not_opaque_ == 1 && colors[index].a == 0;
      only_clear_index_ = only_clear ? std::optional<std::uint8_t>(index) : std::nullopt;
    }
  }
  std::ranges::sort(std::span(sorted_).first(size_));
}

HWY_NOINLINE bool PaletteTables::same_entries(const PaletteTables& other) const {
  return size_ == other.size_ && straight_ == other.straight_;
}

HWY_NOINLINE PaletteTables::Matches PaletteTables::find_ignoring_alpha(Color color) const {
  const std::uint64_t wanted = pack(color) & color_bits;
  std::uint64_t answer = last_matches_.load(std::memory_order_relaxed);
  if (answer >> 32 != wanted) {
    const auto end = sorted_.begin() + size_;
    const std::span found(std::lower_bound(sorted_.begin(), end, wanted << 16),
                          std::upper_bound(sorted_.begin(), end, wanted << 16 | 0xFFFF));
    answer = wanted << 32 | found.size() << 8 | (found.empty() ? 0 : found.front() & 0xFF);
    last_matches_.store(answer, std::memory_order_relaxed);
  }
  return {static_cast<std::uint16_t>(answer >> 8), static_cast<std::uint8_t>(answer)};
}

std::optional<std::uint8_t> PaletteTables::find(Color color) const {
  const auto entries = std::span(sorted_).first(size_);
  const auto found = std::ranges::lower_bound(entries, sort_key(color, 0));
  if (found == entries.end() || *found > sort_key(color, 255)) {
    return std::nullopt;
  }
  return static_cast<std::uint8_t>(*found);
}

HWY_NOINLINE std::uint8_t PaletteTables::index_for(Color color) const {
  // Premultiplying can merge translucent colours, but never opaque ones.
  const std::optional<std::uint8_t> exact = color.a == 255 ? std::nullopt : find(color);
  return exact ? *exact : Matcher(*this).nearest(premultiply(color));
}

PaletteTables::Matcher::Matcher(const PaletteTables& palette)
    : matching_(palette.matching_.get([&](Matching& made) {
        made.table.assign(std::span(palette.premultiplied_).first(palette.size_));
      })) {}

HWY_NOINLINE std::uint8_t PaletteTables::Matcher::search(const SearchTable& table, Bgra pixel) {
  return kernels().steps->nearest(table, pixel);
}

}  // namespace softblit::detail
