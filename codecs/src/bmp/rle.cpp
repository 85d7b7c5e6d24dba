#include "bmp/rle.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <softblit/core/blit.hpp>
#include <softblit/core/convert.hpp>
#include <softblit/core/error.hpp>

#include "image/pixels.hpp"

namespace softblit::detail {
namespace {

class RleReader {
 public:
  RleReader(Input& input, const BmpHeader& header)
      : input_(input), header_(header), image_(header.size, Format::index8, header.palette) {}

  Surface read() {
    while (nth_row_ < header_.size.h) {
      const auto [count, value] = read_pair();
      if (count != 0) {
        put(count, [fixed = value](int /*place*/) { return fixed; });
      } else {
        escape(value);
      }
    }
    clear_skipped();
    return std::move(image_);
  }

 private:
  enum Escape { end_of_row, end_of_image, move };

  std::array<std::uint8_t, 2> read_pair() {
    std::array<std::uint8_t, 2> pair{};
    input_.read(pair.data(), pair.size());
    return pair;
  }

  void escape(int code) {
    if (code == end_of_row) {
      skip_to(0, nth_row_ + 1);
    } else if (code == end_of_image) {
      skip_to(0, header_.size.h);
    } else if (code == move) {
      const auto [right, on] = read_pair();
      skip_to(x_ + right, nth_row_ + on);
    } else {
      std::uint8_t literal[256];
      input_.read(literal, (code * header_.bits + 15) / 16 * 2);
      put(code, [&](int place) { return literal[place]; });
    }
  }

  /// `byte_at` gives the bytes that hold the pixels.
  template <class Bytes>
  void put(int count, Bytes byte_at) {
    check_column(x_ + count);
    const std::span<std::byte> row = image_.row(header_.row(nth_row_));
    for (int i = 0; i < std::min(count, header_.size.w - x_); ++i) {
      const int index =
          header_.bits == 8 ? byte_at(i) : byte_at(i / 2) >> (i % 2 == 0 ? 4 : 0) & 15;
      row[x_ + i] = static_cast<std::byte>(index);
      used_[index] = true;
    }
    x_ += count;
  }

  /// Some programs encode a row's padding too.
  void check_column(int x) const {
    if (std::cmp_greater(x, bmp_row_bytes(header_.size.w, header_.bits) * 8 / header_.bits)) {
      throw Error("corrupt BMP: a run goes past the end of its row");
    }
  }

  void skip_to(int x, int nth_row) {
    check_column(x);
    for (; nth_row_ <= nth_row && nth_row_ < header_.size.h; ++nth_row_, x_ = 0) {
      const int end = nth_row_ == nth_row ? std::min(x, header_.size.w) : header_.size.w;
      if (end > x_) {
        skipped_.push_back({x_, header_.row(nth_row_), end - x_, 1});
      }
    }
    x_ = x;
    nth_row_ = nth_row;
  }

  void clear_skipped() {
    if (skipped_.empty()) {
      return;
    }
    // An index beyond the palette is best, because it costs no colour.
    std::vector<Color> colors(header_.palette.begin(), header_.palette.end());
    auto spare = std::find(used_.begin() + std::ssize(colors), used_.end(), false);
    spare = spare != used_.end() ? spare : std::ranges::find(used_, false);
    if (spare == used_.end()) {
      image_ = convert(image_, Format::bgra32);
    } else {
      const std::size_t index = spare - used_.begin();
      colors.resize(std::max(colors.size(), index + 1));
      colors[index] = transparent;
      image_.set_palette(Palette(colors));
    }
    for (const Rect area : skipped_) {
      fill(image_, area, transparent, Blend::copy);
    }
  }

  Input& input_;
  const BmpHeader& header_;
  Surface image_;
  int x_ = 0;
  int nth_row_ = 0;
  std::array<bool, Palette::max_size> used_{};
  std::vector<Rect> skipped_;
};

}  // namespace

Surface read_rle(Input& input, const BmpHeader& header) {
  return RleReader(input, header).read();
}

}  // namespace softblit::detail
