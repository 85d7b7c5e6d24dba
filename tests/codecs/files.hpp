// Scratch files, and what the codec tests share.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <softblit/codecs.hpp>

#include "support/pictures.hpp"

namespace softblit::test {

using Bytes = std::vector<std::byte>;

/// A new folder, which is removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// The names of what it holds, in order, with a space between them.
  std::string listing() const;

 private:
  std::filesystem::path path_;
};

/// For putting files together: the low byte of each value, or the first bytes of one.
std::string bytes_of(std::initializer_list<int> values);
std::string little_endian(std::int64_t value, int bytes);

/// Every file that a test puts together comes through here. With SOFTBLIT_SEED_FOLDER set, each is
/// also left there for the fuzzers to start from.
Bytes to_bytes(std::string_view text);

std::string to_text(const Bytes& bytes);
Bytes read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const Bytes& bytes);

/// Equals any text that holds `part`: `CHECK(message == Has{"corrupt"})`.
struct Has {
  std::string part;

  friend bool operator==(const std::string& text, const Has& has) {
    return text.find(has.part) != std::string::npos;
  }
  friend std::ostream& operator<<(std::ostream& out, const Has& has) {
    return out << "something with \"" << has.part << '"';
  }
};

/// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);
std::string load_error(const Bytes& file, const LoadOptions& options = {});

/// A picture's pixels in reading order, which print themselves when a check fails.
struct Colors : std::vector<Color> {
  using vector::vector;
};
std::ostream& operator<<(std::ostream& out, const Colors& colors);
Colors colors_of(const View& image);

/// Opaque, with smooth colours, as in a photograph.
Surface gradient(Size size);

Surface plain(Size size, Color color, Format format = Format::rgba32);

}  // namespace softblit::test
