#include "info.hpp"

#include <iostream>
#include <numeric>

#include "io/errors.hpp"
#include "json.hpp"
#include "terminal.hpp"

namespace softblit::tool {
namespace {

/// Decodes the pixels too, so that a damaged file is reported as one.
FileFacts examine(const InfoRequest& request) {
  AnimationReader reader(request.file, request.load);
  FileFacts facts = {reader.info()};
  while (const std::optional<Frame> frame = reader.next()) {
    if (facts.delays.empty()) {
      facts.format = frame->image.format();
      facts.palette = frame->image.palette();
    }
    if (facts.info.type != FileType::gif) {
      break;
    }
    facts.delays.push_back(frame->delay);
  }
  return facts;
}

void print(const FileFacts& facts) {
  const ImageInfo& info = facts.info;
  std::cout << to_string(info.type) << ", " << info.size << ", " << facts.format;
  if (!facts.palette.empty()) {
    std::cout << ", " << counted(facts.palette.size(), "colour");
  }
  if (info.deep) {
    std::cout << ", from 16 bits";
  }
  if (info.frames > 1) {
    std::cout << ", " << counted(info.frames, "frame");
  }
  if (facts.delays.size() > 1) {
    std::cout << " in " << std::reduce(facts.delays.begin(), facts.delays.end()).count()
              << " ms, played " << (info.plays == 0 ? "for ever" : counted(info.plays, "time"));
  }
  std::cout << '\n';
}

}  // namespace

ExitStatus run(const InfoRequest& request) {
  const FileFacts facts = examine(request);
  if (request.json) {
    std::cout << to_json(request.file, facts) << '\n';
  } else {
    std::cout << detail::display_name(request.file) << ": ";
    print(facts);
  }
  return exit_ok;
}

}  // namespace softblit::tool
