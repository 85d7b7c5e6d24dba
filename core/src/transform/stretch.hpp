// Where each column, or each row, of a stretched picture reads its source.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace softblit::detail {

/// One axis of a scaled blit or of a panel: up to three slices, each stretched by itself.
class Stretch {
 public:
  /// All of a source, over `to` pixels.
  Stretch(int from, int to) : slices_{{{0, from, to}}} {}

  /// Borders that keep their size, or shrink to fit, around a middle that stretches. If they leave
  /// the source no middle, the pixel after the first border serves as one.
  Stretch(int from, int to, int before, int after) {
    const auto [first, last] = fitted(before, after, from);
    const auto [first_to, last_to] = fitted(first, last, to);
    slices_ = {{{0, first, first_to},
                {std::min(first, from - 1), std::max(from - first - last, 1), to - last_to},
                {from - last, last, to}}};
  }

  /// The source pixel under the centre of each pixel, from the pixel `first` on.
  void nearest(std::int64_t first, std::span<int> out) const {
    for_each_slice(first, out, [](const Slice& slice, Centres centres, std::span<int> part) {
      for (int& pixel : part) {
        pixel = slice.start + centres.next();
      }
    });
  }

  /// The same centres in 256ths of a pixel from the first source pixel's, each held in its slice.
  void smooth(std::int64_t first, std::span<int> out) const {
    for_each_slice<256>(first, out, [](const Slice& slice, Centres centres, std::span<int> part) {
      for (int& position : part) {
        position =
            slice.start * 256 + std::clamp(centres.next() - 128, 0, slice.length * 256 - 256);
      }
    });
  }

  /// Whether no pixel's centre lies more than two source pixels after the one before.
  bool shrinks_by_half_at_most() const {
    std::int64_t begin = 0;
    return std::ranges::all_of(slices_, [&](const Slice& slice) {
      return slice.length == 0 || slice.length <= 2 * (slice.end - std::exchange(begin, slice.end));
    });
  }

 private:
  struct Slice {
    /// In the source.
    int start = 0;
    int length = 0;
    /// In the destination, where the next begins.
    int end = 0;
  };

  /// Counts through floor((start + i * step) / divisor) without dividing.
  class Centres {
   public:
    Centres(std::int64_t start, std::int64_t step, std::int64_t divisor)
        : whole_(start / divisor),
          part_(start % divisor),
          whole_step_(step / divisor),
          part_step_(step % divisor),
          divisor_(divisor) {}

    int next() {
      const auto current = static_cast<int>(whole_);
      // In masks, because a branch here could not be foreseen.
      const std::int64_t carry = (divisor_ - part_step_ - 1 - part_) >> 63;
      part_ += part_step_ - (divisor_ & carry);
      whole_ += whole_step_ - carry;
      return current;
    }

   private:
    std::int64_t whole_, part_, whole_step_, part_step_, divisor_;
  };

  /// Two borders, shrunk in proportion if they do not fit `length`.
  static std::array<int, 2> fitted(int before, int after, int length) {
    const std::int64_t first = std::max(before, 0);
    const std::int64_t both = first + std::max(after, 0);
    const auto kept = static_cast<int>(both <= length ? first : first * length / both);
    return {kept, static_cast<int>(std::min<std::int64_t>(both, length)) - kept};
  }

  /// Centres count in `Units` to the pixel. They round down to whole pixels, or else to the
  /// nearest.
  template <int Units = 1, class Fill>
  void for_each_slice(std::int64_t first, std::span<int> out, Fill fill) const {
    std::int64_t begin = 0;
    for (const Slice slice : slices_) {
      if (!out.empty() && first < slice.end) {
        const std::int64_t to = slice.end - begin;
        const std::int64_t from = std::int64_t{slice.length} * Units;
        const std::int64_t count = std::min<std::int64_t>(slice.end - first, std::ssize(out));
        fill(slice, {(2 * (first - begin) + 1) * from + (Units > 1 ? to : 0), 2 * from, 2 * to},
             out.first(count));
        out = out.subspan(count);
        first += count;
      }
      begin = slice.end;
    }
  }

  std::array<Slice, 3> slices_;
};

}  // namespace softblit::detail
