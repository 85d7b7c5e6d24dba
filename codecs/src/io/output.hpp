#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <vector>

namespace softblit::detail {

/// Where encoded bytes go.
class Output {
 public:
  virtual ~Output() = default;
  virtual void write(const void* bytes, std::size_t count) = 0;
};

class MemoryOutput final : public Output {
 public:
  void write(const void* from, std::size_t count) override;

  std::vector<std::byte> bytes;
};

/// A file that appears whole or not at all: the bytes go to a new file beside it, which takes its
/// place at the end. A device or a pipe is written directly.
class FileOutput final : public Output {
 public:
  explicit FileOutput(const std::filesystem::path& path);

  void write(const void* bytes, std::size_t count) override;

  /// Puts the file in place. Without this call, nothing changes.
  void commit();

 private:
  /// Removes the file, if there is one, even when the constructor throws.
  struct Temporary {
    ~Temporary();

    std::filesystem::path path;
  };

  std::filesystem::path target_;
  Temporary temporary_;
  /// Last, so that it closes first.
  std::ofstream file_;
};

/// Makes a FileOutput of what `write` writes. Its errors name the file.
void write_file(const std::filesystem::path& path, const std::function<void(Output&)>& write);

/// Makes the folders that lead to `path`. Its errors name the folder.
void create_parents(const std::filesystem::path& path);

}  // namespace softblit::detail
