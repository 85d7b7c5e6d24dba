#include "image/reader.hpp"

#include "image/pixels.hpp"
#include "io/errors.hpp"

namespace softblit::detail {

Reader::Reader(const std::filesystem::path& path, const LoadOptions& options)
    : name_(display_name(path)),
      options_(options),
      input_(naming(name_, [&] { return Input(path); })) {}

Reader::Reader(std::span<const std::byte> file, const LoadOptions& options)
    : name_("image in memory"), options_(options), input_(file) {}

std::unique_ptr<Decoder> Reader::open() {
  return naming(name_, [&] { return open_decoder(input_, options_); });
}

Surface Reader::next_image() {
  return naming(name_, [&] { return in_format(decoder_->next_image(), options_.format); });
}

}  // namespace softblit::detail
