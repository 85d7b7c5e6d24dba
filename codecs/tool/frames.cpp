#include "frames.hpp"

#include "image/reader.hpp"
#include "terminal.hpp"

namespace softblit::tool {

Surface load_frame(const std::filesystem::path& path, int index, const LoadOptions& options) {
  detail::Reader reader(path, options);
  if (index >= reader.info().frames) {
    throw Error(reader.name() + ": there is no frame " + std::to_string(index) + ": it has " +
                counted(reader.info().frames, "frame") + ", counted from 0");
  }
  if (index > 0) {
    reader.check_all_frames_fit();
  }
  for (int skipped = 0; skipped < index; ++skipped) {
    reader.next();
  }
  return reader.next().image;
}

}  // namespace softblit::tool
