// Decodes every file that a corpus's MANIFEST.tsv lists, and compares it with the expected pixels.
// It then saves each one in every type of file that can hold it exactly, and reads that back.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <softblit/codecs.hpp>

using namespace softblit;
namespace fs = std::filesystem;

namespace {

struct Row {
  std::string set;
  std::string file;
  std::size_t frames = 0;
  int tolerance = 0;
  std::string delays;
};

template <class... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) {
    std::ostringstream text;
    (text << ... << parts);
    throw Error(text.str());
  }
}

Row parse_row(const std::string& line) {
  Row row;
  std::istringstream fields(line);
  fields >> row.set >> row.file >> row.frames >> row.tolerance;
  require(!fields.fail() && row.frames > 0, "the row is malformed");
  fields >> row.delays;
  return row;
}

void check_frames(const std::vector<Frame>& frames, const Row& row, const fs::path& corpus) {
  require(frames.size() == row.frames, "it has ", frames.size(), " frames");
  std::string delays;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    fs::path expected = corpus / "expected" / row.set / row.file;
    expected.replace_extension(row.set == "gif" ? std::to_string(i) + ".png" : "png");
    const auto result = compare(load_image(expected), frames[i].image, {row.tolerance});
    require(result.equal, "frame ", i, ": ", result);
    delays += i == 0 ? "" : ",";
    delays += std::to_string(frames[i].delay.count());
  }
  require(row.delays.empty() || delays == row.delays, "its delays are ", delays);
}

void check_row(const Row& row, const fs::path& corpus) {
  const Animation animation = load_animation(corpus / row.set / row.file);
  check_frames(animation.frames, row, corpus);
  const Surface& image = animation.frames.front().image;
  for (const FileType type : {FileType::png, FileType::bmp}) {
    const Comparison result = compare(image, load_image(encode_image(image, type)));
    require(result.equal, "saved as ", to_string(type), ": ", result);
  }
  if (row.set == "gif") {
    check_frames(load_animation(encode_animation(animation)).frames, row, corpus);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const fs::path corpus = argc == 2 ? argv[1] : "";
  std::ifstream manifest(corpus / "MANIFEST.tsv");
  std::string line;
  if (argc != 2 || !std::getline(manifest, line)) {
    std::cerr << "corpus-check: there is no MANIFEST.tsv in " << corpus << '\n';
    return 2;
  }
  int right = 0;
  int wrong = 0;
  while (std::getline(manifest, line)) {
    try {
      check_row(parse_row(line), corpus);
      ++right;
    } catch (const Error& error) {
      std::cout << line << ": " << error.what() << '\n';
      ++wrong;
    }
  }
  std::cout << right << " files right, " << wrong << " wrong\n";
  return right > 0 && wrong == 0 ? 0 : 1;
}
