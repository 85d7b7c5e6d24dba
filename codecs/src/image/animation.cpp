#include <softblit/codecs/animation.hpp>

#include <utility>

#include "gif/encoder.hpp"
#include "image/reader.hpp"
#include "io/errors.hpp"

namespace softblit {
namespace {

using namespace detail;

Animation read_all(AnimationReader reader) {
  Animation animation = {.plays = reader.info().plays};
  while (std::optional<Frame> frame = reader.next()) {
    animation.frames.push_back(std::move(*frame));
  }
  return animation;
}

template <class Writer>
void write_all(Writer&& writer, const Animation& animation) {
  for (const Frame& frame : animation.frames) {
    writer.add(frame.image, frame.delay);
  }
  writer.finish();
}

}  // namespace

Animation load_animation(const std::filesystem::path& path, const LoadOptions& options) {
  return read_all(AnimationReader(path, options));
}

Animation load_animation(std::span<const std::byte> file, const LoadOptions& options) {
  return read_all(AnimationReader(file, options));
}

void save_animation(const std::filesystem::path& path, const Animation& animation,
                    const SaveOptions& options) {
  write_all(AnimationWriter(path, animation.plays, options), animation);
}

std::vector<std::byte> encode_animation(const Animation& animation, const SaveOptions& options) {
  MemoryOutput output;
  write_all(GifEncoder(output, animation.plays, options), animation);
  return std::move(output.bytes);
}

AnimationReader::AnimationReader(const std::filesystem::path& path, const LoadOptions& options)
    : reader_(std::make_unique<Reader>(path, options)) {
  reader_->check_all_frames_fit();
}

AnimationReader::AnimationReader(std::span<const std::byte> file, const LoadOptions& options)
    : reader_(std::make_unique<Reader>(file, options)) {
  reader_->check_all_frames_fit();
}

AnimationReader::AnimationReader(AnimationReader&& other) noexcept = default;
AnimationReader& AnimationReader::operator=(AnimationReader&& other) noexcept = default;
AnimationReader::~AnimationReader() = default;

const ImageInfo& AnimationReader::info() const {
  return reader_->info();
}

std::optional<Frame> AnimationReader::next() {
  return reader_->at_end() ? std::nullopt : std::optional(reader_->next());
}

struct AnimationWriter::Open {
  Open(const std::filesystem::path& path, int plays, const SaveOptions& options)
      : file(path), encoder(file, plays, options) {}

  FileOutput file;
  GifEncoder encoder;
};

AnimationWriter::AnimationWriter(const std::filesystem::path& path, int plays,
                                 const SaveOptions& options)
    : name_(display_name(path)) {
  naming(name_, [&] {
    if (file_type_for(path) != FileType::gif) {
      throw Error("only a .gif file can hold an animation");
    }
    open_ = std::make_unique<Open>(path, plays, options);
  });
}

AnimationWriter::AnimationWriter(AnimationWriter&& other) noexcept = default;
AnimationWriter& AnimationWriter::operator=(AnimationWriter&& other) noexcept = default;
AnimationWriter::~AnimationWriter() = default;

/// An exception destroys what was taken, so a file with a frame missing can never be finished.
std::unique_ptr<AnimationWriter::Open> AnimationWriter::take_open() {
  if (open_ == nullptr) {
    throw Error("the animation is already finished, or has failed");
  }
  return std::move(open_);
}

void AnimationWriter::add(const View& image, std::chrono::milliseconds delay) {
  naming(name_, [&] {
    std::unique_ptr<Open> open = take_open();
    open->encoder.add(image, delay);
    open_ = std::move(open);
  });
}

void AnimationWriter::finish() {
  naming(name_, [&] {
    const std::unique_ptr<Open> open = take_open();
    open->encoder.finish();
    open->file.commit();
  });
}

}  // namespace softblit
