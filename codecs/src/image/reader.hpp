#pragma once

#include <string>

#include "image/codec.hpp"

namespace softblit::detail {

/// An open file of any type. It names the file in its errors, and gives the format asked for.
class Reader {
 public:
  Reader(const std::filesystem::path& path, const LoadOptions& options);
  Reader(std::span<const std::byte> file, const LoadOptions& options);

  const std::string& name() const { return name_; }
  const ImageInfo& info() const { return decoder_->info(); }

  /// The decoder itself, which must be of that class.
  template <class Specific>
  Specific& decoder() {
    return static_cast<Specific&>(*decoder_);
  }

  /// Throws if it is an animation past the limit.
  void check_all_frames_fit() const;

  bool at_end() const { return frames_read_ == info().frames; }
  Frame next();

 private:
  std::unique_ptr<Decoder> open();

  std::string name_;
  LoadOptions options_;
  Input input_;
  std::unique_ptr<Decoder> decoder_ = open();
  int frames_read_ = 0;
  /// A decoder cannot go on after an error.
  bool failed_ = false;
};

}  // namespace softblit::detail
