#include <utility>

#include "commands.hpp"
#include "frames.hpp"
#include "io/errors.hpp"
#include "io/output.hpp"

namespace softblit::tool {
namespace {

using namespace detail;

bool is_raw(const std::filesystem::path& path) {
  return lower_case_extension(path) == ".raw";
}

Format format_for(const View& image, const ConvertRequest& request) {
  if (request.format || is_raw(request.out)) {
    return request.format.value_or(Format::rgba32);
  }
  if (request.key && file_type_for(request.out) == FileType::jpeg) {
    return Format::rgb24;
  }
  return request.key && image.format() != Format::index8 ? Format::rgba32 : image.format();
}

Surface prepared(Surface image, const ConvertRequest& request) {
  const Format format = format_for(image, request);
  if (format == image.format() && !request.key) {
    return image;
  }
  return convert(image, format, {.key = request.key, .dither = request.save.dither});
}

void save_raw(const std::filesystem::path& path, const View& image) {
  write_file(path, [&](Output& output) {
    for (int y = 0; y < image.height(); ++y) {
      output.write(image.row(y).data(), image.row(y).size());
    }
  });
}

/// The file is finished only after the input has closed, since they may be the same.
AnimationWriter convert_to_gif(const ConvertRequest& request) {
  AnimationReader reader(request.in, request.load);
  AnimationWriter writer(request.out, reader.info().plays, request.save);
  while (std::optional<Frame> frame = reader.next()) {
    writer.add(prepared(std::move(frame->image), request), frame->delay);
  }
  return writer;
}

}  // namespace

ExitStatus run(const ConvertRequest& request) {
  const std::optional<FileType> type = file_type_for(request.out);
  if (!type && !is_raw(request.out)) {
    throw Error(display_name(request.out) +
                ": unsupported extension: use .png, .jpg, .gif, .bmp or .raw");
  }
  if (type == FileType::gif && !request.frame) {
    convert_to_gif(request).finish();
    return exit_ok;
  }
  const Surface image =
      prepared(load_frame(request.in, request.frame.value_or(0), request.load), request);
  if (type) {
    save_image(request.out, image, request.save);
  } else {
    save_raw(request.out, image);
  }
  return exit_ok;
}

}  // namespace softblit::tool
