#include "arguments.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <climits>

#include "io/errors.hpp"

namespace softblit::tool {
namespace {

namespace fs = std::filesystem;

/// The whole of `text` as a number. CLI11 would read "010" as eight.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

Rect parse_area(const std::string& text) {
  std::vector<std::optional<int>> numbers;
  for (const std::string& part : CLI::detail::split(text, ',')) {
    numbers.push_back(to_number<int>(CLI::detail::trim_copy(part)));
  }
  if (numbers.size() == 4 && numbers[0] && numbers[1] && numbers[2] > 0 && numbers[3] > 0) {
    const auto at = [&](int i) { return numbers[i].value_or(0); };
    return {at(0), at(1), at(2), at(3)};
  }
  throw Error("--ignore: \"" + text + "\" is not X,Y,W,H with a width and a height above 0");
}

/// Declares a subcommand's arguments.
struct Subcommand {
  CLI::App& app;

  template <class Take>
  CLI::Option* text(const char* name, const char* kind, const std::string& help, Take take) const {
    return app.add_option_function<std::string>(name, take, help)->type_name(kind);
  }

  CLI::Option* path(const char* name, const char* kind, fs::path& to, const char* help) const {
    return text(name, kind, help, [name, &to](const std::string& value) {
      if (value.empty()) {
        throw Error(std::string(name) + ": the path is empty");
      }
      to = std::u8string(value.begin(), value.end());
    });
  }

  template <class Number, class Field>
  void number(const char* name, Field& to, Number low, Number high, const char* help) const {
    text(name, "N", help, [=, &to](const std::string& value) {
      const auto parsed = to_number<Number>(value);
      if (!parsed) {
        throw Error(std::string(name) + ": \"" + value + "\" is not a whole number in range");
      }
      detail::check_range(name, *parsed, low, high);
      to = *parsed;  // NOLINT(bugprone-optional-value-conversion): only some fields are optional.
    });
  }

  void limits(LoadOptions& load) const {
    number<std::int64_t>("--max-image-pixels", load.max_image_pixels, 1, INT64_MAX,
                         "Refuse a larger image (default 2^28)");
    number<std::int64_t>("--max-animation-pixels", load.max_animation_pixels, 1, INT64_MAX,
                         "Refuse a larger animation, in all its frames (default 2^30)");
  }
};

void declare(const Subcommand& command, DiffRequest& diff) {
  CLI::App& app = command.app;
  CompareOptions& compare = diff.compare;
  command.path("EXPECTED", "", diff.expected, "An image, or a directory of them")->required();
  command.path("ACTUAL", "", diff.actual, "What to compare with it")->required();
  command.path("--out", "DIFF.png", diff.out,
               "Write the differences in red (for directories: into this one)");
  command.path("--report", "FILE.html", diff.report, "Write a page that shows what differs");
  command.number("--tolerance", compare.tolerance, 0, 255, "Let each channel be off by N");
  command.number<std::int64_t>("--max-pixels", compare.max_pixels, 0, INT64_MAX,
                               "Let N pixels differ in each image or frame");
  app.add_option("--ignore", "Leave this area out; may be repeated")
      ->type_name("X,Y,W,H")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->each([&](const std::string& area) { compare.ignore.push_back(parse_area(area)); });
  app.add_flag("--ignore-alpha", compare.ignore_alpha, "Compare as if all pixels were opaque");
  app.add_flag("--ignore-timing", diff.ignore_timing, "Leave out an animation's delays and loops");
  CLI::Option* threshold = app.add_option_function<double>(
                                  "--threshold", [&](double value) { compare.threshold = value; },
                                  "Pass over slight changes, and anti-aliasing (0.1 is usual)")
                               ->type_name("0..1");
  app.add_flag("--count-antialiased", compare.count_antialiased,
               "Do not pass over anti-aliased edges")
      ->needs(threshold);
  app.add_flag("--update", diff.update, "Accept the actual files as the expected ones");
  app.add_flag("--json", diff.json, "Print the result as JSON");
  command.limits(diff.load);
  app.footer("Exit status: 0 the same, 1 different, 2 error.");
}

void declare(const Subcommand& command, ConvertRequest& convert) {
  command.path("IN", "", convert.in, "A PNG, JPEG, GIF or BMP file")->required();
  command.path("OUT", "", convert.out, "A .png, .jpg, .gif, .bmp or .raw file")->required();
  std::string formats = "Convert the pixels to:";
  for (std::size_t i = 0; i < all_formats.size(); ++i) {
    formats += (i % 4 == 2 ? "\n" : " ") + std::string(to_string(all_formats[i]));
  }
  command.text("--format", "NAME", formats,
               [&](const std::string& name) { convert.format = parse_format(name); });
  command.text("--key", "RRGGBB", "Make this colour transparent", [&](const std::string& color) {
    convert.key = Key::color(detail::naming("--key", [&] { return parse_color(color); }));
  });
  command.number("--frame", convert.frame, 0, INT_MAX, "Take only this frame, counted from 0");
  command.app.add_flag("--dither", convert.save.dither, "Dither into 565, index8 or a GIF");
  command.number("--quality", convert.save.quality, 1, 100, "JPEG: 1 to 100 (default 90)");
  command.number("--compression", convert.save.compression, 0, 9, "PNG: 0 to 9 (default 6)");
  command.limits(convert.load);
}

void declare(const Subcommand& command, InfoRequest& info) {
  command.path("FILE", "", info.file, "A PNG, JPEG, GIF or BMP file")->required();
  command.app.add_flag("--json", info.json, "Print the result as JSON");
  command.limits(info.load);
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments) {
  CLI::App app("Compares, converts and describes PNG, JPEG, GIF and BMP images.", "softblit");
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "softblit " SOFTBLIT_VERSION);
  app.require_subcommand(0, 1);

  std::optional<Request> request;
  const auto add = [&](const char* name, const char* help, auto& filled) {
    CLI::App& command = *app.add_subcommand(name, help);
    declare({command}, filled);
    command.callback([&] { request = filled; });
  };
  DiffRequest diff;
  ConvertRequest convert;
  InfoRequest info;
  add("diff", "Compare two images, or two directories of them", diff);
  add("convert", "Write an image as another type of file, or as raw pixels", convert);
  add("info", "Check an image, and print its type, size and frames", info);

  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return Answer{app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Answer{std::string(version.what()) + '\n'};
  } catch (const CLI::ParseError& error) {
    throw Error(std::string(error.what()) + " (try --help)");
  }
  if (!request) {
    throw Error("a subcommand is needed: diff, convert or info (try --help)");
  }
  return *request;
}

}  // namespace softblit::tool
