#include "io/input.hpp"

#include <algorithm>

#include "io/errors.hpp"

namespace softblit::detail {

Input::Input(const std::filesystem::path& path) {
  std::error_code left_to_open;
  const auto status = std::filesystem::status(path, left_to_open);
  if (is_directory(status)) {
    throw Error("is a directory, not a file");
  }
  seekable_ = is_regular_file(status);
  file_.open(path, std::ios::binary);
  if (!file_) {
    throw_errno("cannot open");
  }
}

std::span<const std::byte> Input::peek() {
  if (taken_ == piece_.size() && file_.is_open() && !file_.eof()) {
    read_piece();
  }
  return piece_.subspan(taken_);
}

void Input::read_piece() {
  constexpr std::size_t piece_bytes = std::size_t{32} << 10;
  if (seekable_) {
    piece_start_ += taken_;
    taken_ = 0;
  }
  buffer_.resize(taken_ + piece_bytes);
  file_.read(reinterpret_cast<char*>(&buffer_[taken_]), piece_bytes);
  piece_ = std::span(buffer_).first(taken_ + static_cast<std::size_t>(file_.gcount()));
  if (file_.bad()) {
    throw_errno("cannot read");
  }
}

std::span<const std::byte> Input::take(std::size_t limit) {
  const std::span<const std::byte> next = peek();
  if (next.empty()) {
    throw Error("truncated: the data ends after " + std::to_string(position()) + " bytes");
  }
  const std::size_t count = std::min(limit, next.size());
  taken_ += count;
  return next.first(count);
}

void Input::read_across_pieces(void* to, std::size_t count) {
  auto* next = static_cast<std::byte*>(to);
  for (const std::byte* end = next + count; next != end;) {
    const std::span<const std::byte> bytes = take(end - next);
    next = std::copy_n(bytes.data(), bytes.size(), next);
  }
}

void Input::skip(std::uint64_t count) {
  while (count > 0) {
    count -= take(static_cast<std::size_t>(std::min<std::uint64_t>(count, SIZE_MAX))).size();
  }
}

std::vector<std::byte> Input::read_rest(std::size_t limit) {
  std::vector<std::byte> rest;
  while (!peek().empty()) {
    const std::span<const std::byte> bytes = take();
    if (bytes.size() > limit - rest.size()) {
      throw Error("too large: it has more than " + std::to_string(limit) + " bytes");
    }
    rest.insert(rest.end(), bytes.begin(), bytes.end());
  }
  return rest;
}

void Input::rewind() {
  taken_ = 0;
  if (piece_start_ != 0) {
    piece_start_ = 0;
    piece_ = {};
    file_.clear();
    file_.seekg(0);
  }
}

}  // namespace softblit::detail
