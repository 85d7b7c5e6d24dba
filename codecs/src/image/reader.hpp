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
  Decoder& decoder() { return *decoder_; }

  /// As Decoder's.
  Surface next_image();

 private:
  std::string name_;
  LoadOptions options_;
  Input input_;
  std::unique_ptr<Decoder> decoder_ = open();

  std::unique_ptr<Decoder> open();
};

}  // namespace softblit::detail
