#include "diff/file_diff.hpp"

#include <algorithm>
#include <cstring>
#include <future>
#include <utility>

#include "diff/band_comparer.hpp"
#include "diff/bands.hpp"
#include "diff/deep.hpp"
#include "io/errors.hpp"
#include "terminal.hpp"

namespace softblit::tool {
namespace {

namespace fs = std::filesystem;
using namespace detail;

bool same_bytes(const fs::path& first, const fs::path& second) {
  std::error_code not_a_file;
  const std::uintmax_t size = fs::file_size(first, not_a_file);
  if (not_a_file || size != fs::file_size(second, not_a_file)) {
    return false;
  }
  try {
    Input a(first);
    Input b(second);
    while (!a.peek().empty()) {
      const std::span<const std::byte> piece = a.take();
      const std::span<const std::byte> other = b.take(piece.size());
      if (other.size() != piece.size() ||
          std::memcmp(piece.data(), other.data(), piece.size()) != 0) {
        return false;
      }
    }
    return true;
  } catch (const Error&) {
    return false;  // Decoding will tell which file is at fault.
  }
}

void read_to_end(Reader& reader) {
  while (!reader.at_end()) {
    reader.next();
  }
}

/// The next frame of each, read at once if that is worth a thread.
std::pair<Frame, Frame> read_both(Reader& expected, Reader& actual) {
  const auto policy =
      is_worth_a_thread(actual.info().size) ? std::launch::async : std::launch::deferred;
  auto second = std::async(policy, [&] { return actual.next(); });
  Frame first = expected.next();
  return {std::move(first), second.get()};
}

class FileComparer {
 public:
  FileComparer(const Pair& pair, const DiffRequest& request, bool with_picture)
      : request_(request),
        with_picture_(with_picture),
        expected_(pair.expected, request.load),
        actual_(pair.actual, request.load),
        diff_{
            expected_.info(), actual_.info(), {true, expected_.info().size, actual_.info().size}} {
    expected_.check_all_frames_fit();
    actual_.check_all_frames_fit();
    if (with_picture) {
      // A wide image and a tall one make a picture far larger than either.
      const Size a = diff_.expected.size;
      const Size b = diff_.actual.size;
      naming("the diff picture",
             [&] { checked_size(std::max(a.w, b.w), std::max(a.h, b.h), request.load); });
    }
  }

  FileDiff run() {
    const bool still = diff_.expected.frames == 1 && diff_.actual.frames == 1;
    const bool deep = still && diff_.expected.deep && diff_.actual.deep;
    if (has_bands(expected_) && has_bands(actual_) && diff_.expected.size == diff_.actual.size) {
      compare_bands(deep);
    } else if (deep) {
      const auto [expected, actual] = read_deep_pair(max_side);
      compare_frame(expected, actual, 0);
    } else {
      compare_frames();
    }
    return std::move(diff_);
  }

 private:
  std::pair<Surface, Surface> read_deep_pair(int rows) {
    const DeepImage expected = read_deep(expected_, rows);
    return narrow_apart(expected, read_deep(actual_, rows));
  }

  /// Two PNGs never have to be in memory whole, and their rows are compared while in the cache.
  void compare_bands(bool deep) {
    const Size size = diff_.expected.size;
    BandComparer comparer(size, request_.compare, with_picture_);
    Bands expected(expected_, false);
    Bands actual(actual_, !deep && is_worth_a_thread(size));
    for (int top = 0; top < size.h; top += band_rows(size)) {
      if (deep) {
        const auto [left, right] = read_deep_pair(band_rows(size));
        comparer.add(left, right);
      } else {
        const View left = expected.next();
        comparer.add(left, actual.next());
      }
    }
    diff_.pixels = comparer.result;
    diff_.picture = std::move(comparer.picture);
    diff_.different_frames = diff_.pixels.equal ? 0 : 1;
  }

  void compare_frames() {
    const bool timed =
        !request_.ignore_timing && diff_.expected.frames > 1 && diff_.actual.frames > 1;
    bool same_timing = diff_.expected.plays == diff_.actual.plays;
    for (int index = 0; !expected_.at_end() && !actual_.at_end(); ++index) {
      const auto [expected, actual] = read_both(expected_, actual_);
      compare_frame(expected.image, actual.image, index);
      same_timing = same_timing && expected.delay == actual.delay;
    }
    diff_.same_timing = same_timing || !timed;
    read_to_end(expected_);
    read_to_end(actual_);
  }

  void compare_frame(const View& expected, const View& actual, int index) {
    const Comparison frame = compare(expected, actual, request_.compare);
    accumulate(diff_.pixels, frame);
    if (with_picture_ && diff_.pixels.equal && (index == 0 || !frame.equal)) {
      diff_.picture = diff_picture(expected, actual, request_.compare);
    }
    if (!frame.equal && diff_.different_frames++ == 0) {
      diff_.pixels.equal = false;
      diff_.shown_frame = index;
    }
  }

  const DiffRequest& request_;
  bool with_picture_;
  Reader expected_;
  Reader actual_;
  FileDiff diff_;
};

}  // namespace

FileDiff compare_files(const Pair& pair, const DiffRequest& request, bool with_picture) {
  if (!with_picture && same_bytes(pair.expected, pair.actual)) {
    const ImageInfo info = check_file(pair.actual, request.load);
    return {info, info, {true, info.size, info.size}};
  }
  return FileComparer(pair, request, with_picture).run();
}

ImageInfo check_file(const fs::path& path, const LoadOptions& options) {
  Reader reader(path, options);
  reader.check_all_frames_fit();
  if (has_bands(reader)) {
    Bands bands(reader, false);
    const Size size = reader.info().size;
    for (int top = 0; top < size.h; top += band_rows(size)) {
      bands.next();
    }
  } else {
    read_to_end(reader);
  }
  return reader.info();
}

std::ostream& operator<<(std::ostream& out, const FileDiff& diff) {
  out << diff.pixels;
  if (diff.different_frames > 0 && diff.expected.frames > 1 && diff.actual.frames > 1) {
    out << ", in " << counted(diff.different_frames, "frame") << " from frame " << diff.shown_frame;
  }
  if (diff.expected.frames != diff.actual.frames) {
    out << "; it has " << counted(diff.actual.frames, "frame") << " and should have "
        << diff.expected.frames;
  }
  return diff.same_timing ? out : out << "; the timing differs";
}

}  // namespace softblit::tool
