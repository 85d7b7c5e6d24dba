// Any bytes give an Error or whole frames, which then survive being saved. It is built once for
// each type of file, as FUZZED_TYPE. The JPEG one reaches the EXIF parser.
#include <zlib.h>

#include <algorithm>
#include <cstdint>

#include <softblit/codecs.hpp>

#include "require.hpp"

using namespace softblit;
using softblit::test::require;

namespace {

constexpr FileType fuzzed_type = FileType::FUZZED_TYPE;

/// Every fuzzer gets the same seeds, and leaves the other types alone.
FileType likely_type(std::uint8_t first_byte) {
  return first_byte == 0x89   ? FileType::png
         : first_byte == 0xFF ? FileType::jpeg
         : first_byte == 'G'  ? FileType::gif
                              : FileType::bmp;
}

/// A wrong CRC would stop nearly every mutation of a PNG at the door.
void mend_crcs(std::span<std::uint8_t> file) {
  for (std::size_t at = 8; at + 12 <= file.size();) {
    std::size_t length = 0;
    for (const std::uint8_t byte : file.subspan(at, 4)) {
      length = length << 8 | byte;
    }
    if (length > file.size() - at - 12) {
      return;
    }
    const uLong crc = crc32_z(0, &file[at + 4], length + 4);
    at += 8 + length;
    for (const int shift : {24, 16, 8, 0}) {
      file[at++] = static_cast<std::uint8_t>(crc >> shift);
    }
  }
}

void check_saving(const Animation& animation) {
  const Surface& first = animation.frames.front().image;
  require(compare(first, load_image(encode_image(first, FileType::bmp))).equal, "BMP is exact");
  if (fuzzed_type != FileType::gif) {
    return;
  }
  const Animation again = load_animation(encode_animation(animation));
  require(again.frames.size() == animation.frames.size(), "GIF keeps every frame");
  for (std::size_t i = 0; i < again.frames.size(); ++i) {
    const Frame& frame = animation.frames[i];
    require(again.frames[i].delay == frame.delay, "GIF keeps the delays");
    require(frame.image.format() != Format::index8 || compare(frame.image, again.frames[i].image),
            "GIF keeps a frame that has a palette");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0 || likely_type(data[0]) != fuzzed_type) {
    return 0;
  }
  std::vector<std::uint8_t> bytes(data, data + size);
  if (fuzzed_type == FileType::png) {
    mend_crcs(bytes);
  }
  Animation animation;
  try {
    AnimationReader reader(std::as_bytes(std::span(bytes)),
                           {.max_image_pixels = 1 << 12, .max_animation_pixels = 1 << 14});
    while (std::optional<Frame> frame = reader.next()) {
      require(frame->image.size() == reader.info().size, "a frame has the size that was stated");
      animation.frames.push_back(std::move(*frame));
    }
    require(std::ssize(animation.frames) == reader.info().frames, "the frames are all there");
  } catch (const Error&) {
    return 0;
  }
  check_saving(animation);
  return 0;
}
