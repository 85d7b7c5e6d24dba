#include <softblit/codecs/golden.hpp>

#include <cstdlib>
#include <optional>
#include <sstream>
#include <string_view>

#include <softblit/codecs/image.hpp>

#include "io/errors.hpp"
#include "io/output.hpp"

namespace softblit {
namespace {

namespace fs = std::filesystem;
using namespace detail;

Surface plain(Size size, Color color) {
  return {size, Format::index8, Palette{color}};
}

/// Whether the picture has colour, and yet compares as if it were blank.
bool hides_all_color(const View& picture, bool ignore_alpha) {
  const Surface clear = plain(picture.size(), {0, 0, 0, 0});
  const bool four_channels = bytes_per_pixel(picture.format()) == 4;
  // Read as straight alpha, premultiplied pixels show their hidden colour too.
  const View straight = four_channels
                            ? View(picture.data(), picture.size(), picture.stride(), Format::bgra32)
                            : picture;
  return compare(clear, picture, {.ignore_alpha = ignore_alpha}) &&
         !compare(clear, straight, {.ignore_alpha = true});
}

/// Throws if the check would pass whatever had been drawn.
void require_something_to_test(const View& actual, const CompareOptions& options) {
  if (actual.empty()) {
    throw Error("the picture is " + to_text(actual.size()) + ", so there is nothing to test");
  }
  if (hides_all_color(actual, options.ignore_alpha)) {
    throw Error(
        "every pixel has alpha 0, so none of the picture's colour would be tested; if the fourth "
        "byte is only padding, as in a GDI buffer, view the pixels as bgrx32");
  }
  if (compare(plain(actual.size(), {255, 0, 0}), plain(actual.size(), {0, 255, 255}), options)) {
    throw Error("these options let any picture pass, so there is nothing to test");
  }
}

bool updating() {
  const char* value = std::getenv("SOFTBLIT_UPDATE_GOLDENS");
  return value != nullptr && std::string_view(value) == "1";
}

class GoldenCheck {
 public:
  GoldenCheck(const View& actual, const fs::path& golden, const CompareOptions& options)
      : actual_(actual), golden_(golden), options_(options) {}

  GoldenResult run() {
    try {
      const bool passed = passes();
      return {passed, text_.str()};
    } catch (const Error& error) {
      return {false, text_.str() + (text_.str().empty() ? "" : "\n  ") + error.what()};
    }
  }

 private:
  bool passes() {
    naming(display_name(golden_), [&] { require_something_to_test(actual_, options_); });
    if (!matches()) {
      if (!updating()) {
        leave_evidence();
        return false;
      }
      update();
    }
    remove_evidence();
    return true;
  }

  bool matches() {
    try {
      expected_ = load_image(golden_);
    } catch (const Error& error) {
      text_ << error.what();
      return false;
    }
    const Comparison comparison = compare(*expected_, actual_, options_);
    text_ << display_name(golden_) << ": " << comparison;
    return comparison.equal;
  }

  void update() {
    const std::optional<FileType> type = file_type_for(golden_);
    if (type && !compare(load_image(encode_image(actual_, *type)), actual_, options_)) {
      throw Error("a " + std::string(to_string(*type)) +
                  " file cannot hold this picture closely enough to pass: use a .png golden");
    }
    save("updated: ", golden_, actual_);
  }

  void leave_evidence() {
    remove_evidence();
    save("actual: ", beside(actual_suffix), actual_);
    if (expected_) {
      save("diff:   ", beside(diff_suffix), diff_picture(*expected_, actual_, options_));
    }
    text_ << "\n  To accept the actual picture, run with SOFTBLIT_UPDATE_GOLDENS=1.";
  }

  void remove_evidence() const {
    std::error_code does_not_affect_the_result;
    fs::remove(beside(actual_suffix), does_not_affect_the_result);
    fs::remove(beside(diff_suffix), does_not_affect_the_result);
  }

  void save(std::string_view label, const fs::path& path, const View& picture) {
    create_parents(path);
    save_image(path, picture);
    // A test's working directory is seldom the reader's.
    text_ << "\n  " << label << display_name(fs::absolute(path));
  }

  fs::path beside(const char* suffix) const { return fs::path(golden_).replace_extension(suffix); }

  static constexpr const char* actual_suffix = ".actual.png";
  static constexpr const char* diff_suffix = ".diff.png";

  const View& actual_;
  const fs::path& golden_;
  const CompareOptions& options_;
  std::optional<Surface> expected_;
  std::ostringstream text_;
};

}  // namespace

GoldenResult check_golden(const View& actual, const fs::path& golden,
                          const CompareOptions& options) {
  return GoldenCheck(actual, golden, options).run();
}

std::ostream& operator<<(std::ostream& out, const GoldenResult& result) {
  return out << result.explanation;
}

}  // namespace softblit
