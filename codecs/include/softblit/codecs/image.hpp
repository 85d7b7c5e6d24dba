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

enum class FileType { png };

/// The enumerator's name, such as "png".
std::string_view to_string(FileType type);

/// The type that the extension of `path` stands for, in any letter case.
std::optional<FileType> file_type_for(const std::filesystem::path& path);

struct LoadOptions {
  /// The format of the result. Without one, it is a format that holds the file without loss.
  std::optional<Format> format = {};
  /// A larger image is refused before its pixels are allocated.
  std::int64_t max_image_pixels = std::int64_t{1} << 28;
};

/// The picture in a file, whose type is recognised by its content. A palette image keeps its
/// indices, and straight alpha stays straight.
/// Throws Error if the file is unreadable, truncated, corrupt, unsupported or too large.
Surface load_image(const std::filesystem::path& path, const LoadOptions& options = {});
Surface load_image(std::span<const std::byte> file, const LoadOptions& options = {});

struct SaveOptions {
  /// PNG: from 0 (fastest) to 9 (smallest).
  int compression = 6;
};

/// Writes a file of the type that its extension names. If that fails it throws Error, and what was
/// at `path` is as it was.
void save_image(const std::filesystem::path& path, const View& image,
                const SaveOptions& options = {});

/// The bytes that save_image would write.
std::vector<std::byte> encode_image(const View& image, FileType type,
                                    const SaveOptions& options = {});

/// What a file says of itself.
struct ImageInfo {
  FileType type = FileType::png;
  Size size = {};
  /// The format that load_image gives unless it is asked for another.
  Format format = Format::rgba32;
  /// Whether the file has 16 bits in a channel, which loading rounds to 8.
  bool deep = false;
  int frames = 1;
};

}  // namespace softblit
