#pragma once

#include <filesystem>
#include <optional>

#include <softblit/codecs.hpp>
#include <softblit/present.hpp>

namespace example {

/// What --out writes: every frame to a .gif, the last grid's characters to a .txt, and the last
/// frame to any other image file.
class Recorder {
 public:
  /// Throws Error at once if the extension is none of those.
  explicit Recorder(std::filesystem::path path);

  void add(const softblit::View& frame, softblit::Duration time);
  void add(const softblit::CellGrid& grid, softblit::Duration time);
  void finish();

 private:
  std::filesystem::path path_;
  std::optional<softblit::AnimationWriter> gif_;
  /// A frame's delay is not known until the next one comes.
  softblit::Surface frame_;
  std::chrono::milliseconds time_{};
  std::chrono::milliseconds delay_{};
  std::optional<std::string> text_;
};

}  // namespace example
