#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <softblit/codecs/image.hpp>

namespace softblit {

namespace detail {
class Reader;
}

struct Frame {
  /// The whole canvas, as it looks at this point.
  Surface image = {};
  /// How long it is shown, as the file has it.
  std::chrono::milliseconds delay = {};
};

struct Animation {
  std::vector<Frame> frames = {};
  /// How many times the frames are shown. 0 is for ever.
  int plays = 0;
};

/// Every frame of a file. A still image has one. Throws Error as load_image does.
Animation load_animation(const std::filesystem::path& path, const LoadOptions& options = {});
Animation load_animation(std::span<const std::byte> file, const LoadOptions& options = {});

/// Writes a .gif file, as safely as save_image does. All frames must have one size.
void save_animation(const std::filesystem::path& path, const Animation& animation,
                    const SaveOptions& options = {});

/// The bytes that save_animation would write.
std::vector<std::byte> encode_animation(const Animation& animation,
                                        const SaveOptions& options = {});

/// Reads any image file a frame at a time, in memory that does not grow with their number.
class AnimationReader {
 public:
  /// Reads the headers. Throws Error as load_image does.
  explicit AnimationReader(const std::filesystem::path& path, const LoadOptions& options = {});
  /// The bytes must outlive the reader.
  explicit AnimationReader(std::span<const std::byte> file, const LoadOptions& options = {});
  AnimationReader(AnimationReader&& other) noexcept;
  AnimationReader& operator=(AnimationReader&& other) noexcept;
  ~AnimationReader();

  const ImageInfo& info() const;

  /// The next frame, or none after the last. Once it has thrown Error, it always does.
  std::optional<Frame> next();

 private:
  std::unique_ptr<detail::Reader> reader_;
};

/// Writes a .gif file a frame at a time, in memory that does not grow with their number.
class AnimationWriter {
 public:
  /// `plays` is as in Animation. Like the other members, it throws Error on failure.
  explicit AnimationWriter(const std::filesystem::path& path, int plays = 0,
                           const SaveOptions& options = {});
  AnimationWriter(AnimationWriter&& other) noexcept;
  AnimationWriter& operator=(AnimationWriter&& other) noexcept;
  ~AnimationWriter();

  /// `image` is the whole canvas, of the first frame's size. After a failure the file is abandoned.
  void add(const View& image, std::chrono::milliseconds delay);

  /// Puts the file in place. Without this call, nothing at `path` changes.
  void finish();

 private:
  struct Open;

  std::unique_ptr<Open> take_open();

  std::string name_;
  std::unique_ptr<Open> open_;
};

}  // namespace softblit
