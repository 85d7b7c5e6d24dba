#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

namespace softblit::detail {

/// Bytes to decode: borrowed memory, or a file that is read a piece at a time.
class Input {
 public:
  explicit Input(std::span<const std::byte> memory) : piece_(memory) {}
  explicit Input(const std::filesystem::path& path);

  /// Some of the next bytes, without taking them; none at the end. At the start there are enough
  /// to recognise a file by. They are valid until a call that needs more.
  std::span<const std::byte> peek();

  /// Takes at least one byte and at most `limit`. Like the next two, it throws at the end.
  std::span<const std::byte> take(std::size_t limit = SIZE_MAX);
  void read(void* to, std::size_t count) {
    if (count < piece_.size() - taken_) {
      std::copy_n(&piece_[taken_], count, static_cast<std::byte*>(to));
      taken_ += count;
    } else {
      read_across_pieces(to, count);
    }
  }
  void skip(std::uint64_t count);

  /// Takes all that is left, for a library that wants it in one piece. Throws if it is over
  /// `limit`.
  std::vector<std::byte> read_rest(std::size_t limit);

  /// How many bytes have been taken.
  std::uint64_t position() const { return piece_start_ + taken_; }

  /// Goes back to the first byte.
  void rewind();

 private:
  void read_piece();
  void read_across_pieces(void* to, std::size_t count);

  std::ifstream file_;
  /// A pipe cannot be read again, so all that comes from one is kept.
  bool seekable_ = false;
  std::vector<std::byte> buffer_;
  std::span<const std::byte> piece_;
  std::uint64_t piece_start_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace softblit::detail
