// Decoding and encoding in memory, beside the codec libraries called directly.
#include <softblit/codecs.hpp>

#include "contest/contest.hpp"
#include "files/bare.hpp"
#include "files/pictures.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

struct Library {
  const char* name;
  FileType type;
  Pixels (*decode)(std::span<const std::byte>);
  File (*encode)(const View&);
};

constexpr Library libpng = {"libpng", FileType::png, bare_decode_png, bare_encode_png};
constexpr Library libjpeg = {"libjpeg-turbo", FileType::jpeg, bare_decode_jpeg, bare_encode_jpeg};
constexpr Library giflib = {"giflib", FileType::gif, bare_decode_gif, bare_encode_gif};

struct Subject {
  const char* name;
  Library library;
  Surface (*make)(Size, Format);
  Format format;
};

/// Nothing here draws on the canvas, so the contest's own check of the picture sees nothing.
void require_same(const Library& library, const View& ours, const View& theirs) {
  if (!compare(ours, theirs)) {
    throw Error(std::string(library.name) + " gives another picture than softblit");
  }
}

std::vector<Contender> decoders(const Library& library) {
  const auto ours = [=](Scene& scene) -> Draw {
    return [file = encode_image(scene.art, library.type)](Point /*at*/) { load_image(file); };
  };
  const auto theirs = [=](Scene& scene) -> Draw {
    const File file = encode_image(scene.art, library.type);
    const Surface image = load_image(file);
    require_same(library, image,
                 View(library.decode(file).get(), image.size(), std::ssize(image.row(0)),
                      image.format(), image.palette()));
    return [=](Point /*at*/) { library.decode(file); };
  };
  return {{"load", Side::softblit, ours}, {library.name, Side::peer, theirs}};
}

std::vector<Contender> encoders(const Library& library) {
  const auto ours = [=](Scene& scene) -> Draw {
    return [=, &scene](Point /*at*/) { encode_image(scene.art, library.type); };
  };
  const auto theirs = [=](Scene& scene) -> Draw {
    require_same(library, load_image(encode_image(scene.art, library.type)),
                 load_image(library.encode(scene.art)));
    return [=, &scene](Point /*at*/) { library.encode(scene.art); };
  };
  return {{"encode", Side::softblit, ours}, {library.name, Side::peer, theirs}};
}

}  // namespace

int main(int argc, char** argv) {
  const Subject subjects[] = {
      {"png_screen", libpng, make_screenshot, Format::rgba32},
      {"png_photo", libpng, make_photo, Format::rgb24},
      {"png_palette", libpng, make_photo, Format::index8},
      {"jpeg", libjpeg, make_photo, Format::bgrx32},
      {"gif", giflib, make_photo, Format::index8},
  };
  std::vector<Contest> contests;
  for (const bool decode : {true, false}) {
    for (const Subject& subject : subjects) {
      for (const Size size : {Size{64, 64}, Size{1280, 720}}) {
        const auto make_scene = [=] {
          return Scene{Surface(size, Format::bgrx32), subject.make(size, subject.format)};
        };
        contests.push_back({(decode ? "decode_" : "encode_") + std::string(subject.name) + '/' +
                                std::to_string(size.w) + 'x' + std::to_string(size.h),
                            size, make_scene, (decode ? decoders : encoders)(subject.library)});
      }
    }
  }
  return run_contests(argc, argv, contests, describe_codec_libraries());
}
