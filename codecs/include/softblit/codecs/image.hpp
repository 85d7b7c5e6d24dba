#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <softblit/core/surface.hpp>

namespace softblit {

enum class FileType { png, jpeg, gif, bmp };

/// The enumerator's name, such as "jpeg".
std::string_view to_string(FileType type);

/// The type that the extension of `path` stands for, in any letter case.
std::optional<FileType> file_type_for(const std::filesystem::path& path);

struct LoadOptions {
  /// The format of the result. Without one, it is the nearest to what the file holds.
  std::optional<Format> format = {};
  /// A larger image is refused before its pixels are allocated.
  std::int64_t max_image_pixels = std::int64_t{1} << 28;
  /// The same for an animation: its canvas, times its frames.
  std::int64_t max_animation_pixels = std::int64_t{1} << 30;
};

/// The picture in a PNG, JPEG, GIF or BMP file or a packed DIB, recognised by its content. Of an
/// animation it is the first frame. A palette image keeps its indices, and straight alpha stays
/// straight. Throws Error if the file is unreadable, truncated, corrupt, unsupported or too large.
Surface load_image(const std::filesystem::path& path, const LoadOptions& options = {});
Surface load_image(std::span<const std::byte> file, const LoadOptions& options = {});

struct SaveOptions {
  /// PNG: from 0 (fastest) to 9 (smallest).
  int compression = 6;
  /// JPEG: from 1 to 100. From 90 up, colour is stored at full resolution.
  int quality = 90;
  /// GIF: error diffusion, where there are more colours than a palette holds.
  bool dither = false;
};

/// Writes a file of the type that its extension names. If that fails it throws Error, and what was
/// at `path` is as it was.
void save_image(const std::filesystem::path& path, const View& image,
                const SaveOptions& options = {});

/// The bytes that save_image would write.
std::vector<std::byte> encode_image(const View& image, FileType type,
                                    const SaveOptions& options = {});

/// What a file's headers say.
struct ImageInfo {
  FileType type = FileType::png;
  /// After any EXIF orientation.
  Size size = {};
  /// Whether it is a PNG with 16 bits in a channel, which loading rounds to 8.
  bool deep = false;
  int frames = 1;
  /// How many times the frames are shown. 0 is for ever.
  int plays = 1;
};

}  // namespace softblit
